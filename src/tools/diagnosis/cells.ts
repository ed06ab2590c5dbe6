import type { Finding } from '../../common/problem.ts';
import { shaderOf } from '../../core/pair.ts';
import { whereCellsPart } from '../../core/parity/cells.ts';
import { type CellTally, formatApart, type Spot } from '../../core/parity/verdict.ts';
import type { GridScene } from '../../core/scene.ts';

/** Says at which step, and in which cell, two grids part. */
export async function explainCells(
  scene: GridScene,
  found: CellTally,
  signal?: AbortSignal,
): Promise<Finding> {
  const isShared = scene.grid.rounding > 0;
  const parted = isShared ? found : await whereCellsPart(scene, found, signal);
  const count = ({ mismatches, cells, generation }: CellTally) =>
    `${mismatches} of ${cells} cells ${mismatches === 1 ? 'differs' : 'differ'} at step ${generation}`;
  const { x, y, reference, candidate } = parted.first as Spot;
  const [cpu, gpu] = formatApart(reference, candidate);
  const message = [
    `${count(found)}${isShared && found.generation > 0 ? ', taken from the same grid on both sides' : ''}.`,
    ...(parted === found ? [] : [`The grids part earlier: ${count(parted)}.`]),
    `The first is at ${x}, ${y} from the bottom left: CPU (${cpu}), GPU (${gpu}).`,
  ].join(' ');
  return { kind: 'cells', message, file: shaderOf(scene.pair).step?.files[0] };
}
