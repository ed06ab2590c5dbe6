import type { Finding } from '../../common/problem.ts';
import { atGeneration, foundByPasses, passScene, turnsOf } from '../../core/buffers.ts';
import { shaderOf, sideOf } from '../../core/pair.ts';
import { mayDrift, whereCellsPart } from '../../core/parity/cells.ts';
import { type CellTally, formatApart, type Spot } from '../../core/parity/verdict.ts';
import type { BufferScene, Scene } from '../../core/scene.ts';

/** Says in which buffer, at which turn and in which cell two sides part. */
export async function explainCells(
  scene: BufferScene,
  found: CellTally,
  signal?: AbortSignal,
): Promise<Finding> {
  const parted = await whereCellsPart(scene, found, signal);
  const when = (generation: number) =>
    ({ once: '', steps: ` at step ${generation}`, frames: ` in frame ${generation + 1}` })[turnsOf(scene)];
  const count = ({ mismatches, cells, generation }: CellTally) =>
    `${mismatches} of ${cells} cells ${mismatches === 1 ? 'differs' : 'differ'}${when(generation)}`;
  const buffer = parted.buffer as string;
  const isGrid = scene.buffers.length === 1 && buffer === 'grid';
  const shared =
    mayDrift(scene) && found.generation > 0
      ? `, taken from the same ${isGrid ? 'grid' : 'buffers'} on both sides`
      : '';
  const { x, y, reference, candidate } = parted.first as Spot;
  const [cpu, gpu] = formatApart(reference, candidate);
  const message = [
    isGrid
      ? `${count(found)}${shared}.`
      : `The first pass that differs is ${buffer}: ${count(parted)}${shared}.`,
    ...(isGrid && parted !== found ? [`The grids part earlier: ${count(parted)}.`] : []),
    `${parted.edges === undefined ? 'The first' : 'The worst'} is at ${x}, ${y} from the bottom left: CPU (${cpu}), GPU (${gpu}).`,
  ].join(' ');
  return { kind: 'cells', message, buffer, file: shaderOf(scene.pair).passes?.[buffer].files[0] };
}

/** The pass that differs, if it was compared as a picture, and so can be explained as one. */
export async function wrongPass(
  chosen: BufferScene,
  { buffer, generation }: CellTally,
  signal?: AbortSignal,
): Promise<Scene | undefined> {
  const index = chosen.buffers.findIndex(({ name, rounding }) => name === buffer && rounding === undefined);
  if (index < 0) return undefined;
  const scene = atGeneration(chosen, generation);
  const { plan, found } = (await foundByPasses(scene, sideOf(scene.pair, 'reference'), signal))[index];
  return passScene(scene, plan, found);
}
