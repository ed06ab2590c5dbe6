// A pixel's operations mostly wait for each other. Painting several quads together gives the processor something to do meanwhile.
import { type Block, blocksIn, isConstruct, type Program, type Value } from '../ir/form.ts';
import type { Divergence } from './divergence.ts';
import type { Schedule } from './schedule.ts';

/** More run out of registers. */
const MOST_QUADS = 4;
/** Each quad has its own copy of the code, which the engine has to compile. */
const MOST_OPERATIONS = 32_000;

export const isDerivative = ({ op }: Value): boolean => op === 'across' || op === 'up';

/** How many quads to paint together. No pixel depends on it. */
export function countQuads(
  { row, column, pixel }: Program,
  schedule: Schedule,
  { divergent }: Divergence,
): number {
  const masked = new Set<Block | undefined>();
  let operations = 0;
  for (const block of [row, column, ...blocksIn(pixel)]) {
    const { parent, owner, statements, jump } = block;
    if (masked.has(parent) || (owner && divergent.has(owner))) masked.add(block);
    // Arrays in memory and a probe's records are laid out for one quad.
    if (statements.some((statement) => !isConstruct(statement) && statement.kind !== 'output')) return 1;
    for (let index = 0; index <= statements.length; index++) {
      const values = schedule.at(block, index);
      // It would read masked lanes, and what those hold depends on where the other quads have been.
      if (masked.has(block) && values.some(isDerivative)) return 1;
      operations += values.length;
    }
    operations += jump?.args.length ?? 0;
  }
  let quads = MOST_QUADS;
  while (quads > 1 && operations * quads > MOST_OPERATIONS) quads /= 2;
  return quads;
}
