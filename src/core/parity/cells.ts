// A grid is compared by itself, cell for cell, whatever the picture shows of it. It has no proven edges.

import { Problem } from '../../common/problem.ts';
import { ROLES, type SideRole, sideOf } from '../pair.ts';
import { atGeneration, type GridScene, generationOf, hasGrid, type Scene } from '../scene.ts';
import type { Table } from '../sketch/define.ts';
import type { CellTally } from './verdict.ts';

/** Only the runs of a grid that rounds can part with no step wrong. */
export const mayDrift = (scene: Scene): scene is GridScene => hasGrid(scene) && scene.grid.rounding > 0;

/**
 * The scene as the two sides are compared in it. In a grid that rounds, rounding errors grow from step to step,
 * so there the GPU takes the last step from the CPU's grid.
 */
export async function fromSharedState<S extends Scene>(
  scene: S,
  signal?: AbortSignal,
): Promise<S | GridScene> {
  if (!mayDrift(scene)) return scene;
  const generation = generationOf(scene);
  if (generation === 0) return scene;
  const before = await gridOf(atGeneration(scene, generation - 1), 'reference', signal);
  return atGeneration(scene, generation, before);
}

/** Takes a scene from `fromSharedState`. */
export async function compareCells(scene: GridScene, signal?: AbortSignal): Promise<CellTally> {
  // A shared state hides how the GPU's own grid began, and a pattern that has died out would hide a wrong step.
  for (const generation of scene.from ? [0, 1] : []) {
    const early = await cellsAt(await fromSharedState(atGeneration(scene, generation), signal), signal);
    if (early.mismatches > 0) return early;
  }
  return cellsAt(scene, signal);
}

/** Two free-running grids that differ at `found`, at a step before which they agreed. */
export async function whereCellsPart(
  scene: GridScene,
  found: CellTally,
  signal?: AbortSignal,
): Promise<CellTally> {
  // Doubles from the start, where most faults show, and then bisects.
  for (let agreed = -1; found.generation - agreed > 1; ) {
    const generation = Math.min(2 * agreed + 2, (agreed + found.generation) >> 1);
    const tally = await cellsAt(atGeneration(scene, generation), signal);
    if (tally.mismatches > 0) found = tally;
    else agreed = generation;
  }
  return found;
}

/** How far apart the grids are when each side runs free from the start. */
export async function driftOf(scene: Scene, signal?: AbortSignal): Promise<number | undefined> {
  return mayDrift(scene) ? (await cellsAt(scene, signal)).maxError : undefined;
}

function gridOf(scene: GridScene, role: SideRole, signal?: AbortSignal): Promise<Table> {
  const grid = sideOf(scene.pair, role).grid?.(scene, signal);
  if (!grid) throw new Problem('usage', `${scene.pair.id} has a step, which its ${role} cannot take.`);
  return grid;
}

async function cellsAt(scene: GridScene, signal?: AbortSignal): Promise<CellTally> {
  const [reference, candidate] = await Promise.all(ROLES.map((role) => gridOf(scene, role, signal)));
  const { width, height, rounding } = scene.grid;
  const tally = { generation: generationOf(scene), cells: width * height, mismatches: 0, maxError: 0 };
  let cell = -1;
  for (let at = 0; at < tally.cells * 4; at += 4) {
    // Not relative, as a picture's errors are: a large number in a cell may be a count or a label.
    let error = 0;
    for (let i = at; i < at + 4; i++)
      error = Math.max(error, Math.abs(reference.data[i] - candidate.data[i]));
    tally.maxError = Math.max(tally.maxError, error);
    if (!(error <= rounding) && tally.mismatches++ === 0) cell = at / 4;
  }
  if (cell < 0) return tally;

  const numbersIn = ({ data }: Table) => [...data.subarray(cell * 4, cell * 4 + 4)];
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return { ...tally, first: { x, y, reference: numbersIn(reference), candidate: numbersIn(candidate) } };
}
