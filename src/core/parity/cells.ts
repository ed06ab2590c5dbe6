// Each buffer is compared by itself, whatever the picture shows of it.

import {
  atGeneration,
  type Buffers,
  foundByPasses,
  generationOf,
  hasBuffers,
  passScene,
  turnsOf,
  withBuffers,
} from '../buffers.ts';
import { hasPort, ROLES, type SideRole, sideOf } from '../pair.ts';
import type { BufferPlan, BufferScene, Scene } from '../scene.ts';
import { asCompared } from '../shown.ts';
import type { Table } from '../sketch/define.ts';
import { type CompareOptions, compare } from './compare.ts';
import type { CellTally, Comparison } from './verdict.ts';

type Options = Pick<CompareOptions, 'signal'> & { tolerance: number };

/** A reference that has only a picture, such as a p5 sketch, has no buffers to compare. */
export const sharesBuffers = (scene: Scene): scene is BufferScene =>
  hasBuffers(scene) &&
  ROLES.every((role) => scene.pair[role]?.buffers) &&
  (!!scene.pair.info.buffers?.inLoop || !hasPort(scene.pair));

const rounds = ({ buffers }: BufferScene): boolean => buffers.some(({ rounding }) => rounding !== 0);

/** Only buffers that round, and build on the last turn, can part with no pass wrong. */
export const mayDrift = (scene: Scene): scene is BufferScene =>
  sharesBuffers(scene) && rounds(scene) && turnsOf(scene) !== 'once';

/**
 * The scene as the two pictures are compared in it. Where the buffers may drift, or `cells` has found proven edges
 * in them, both are painted from the reference's.
 */
export async function fromSharedState(scene: Scene, signal?: AbortSignal, cells?: CellTally): Promise<Scene> {
  if (!sharesBuffers(scene) || !(mayDrift(scene) || cells?.edges)) return scene;
  return withBuffers(scene, await buffersOf(scene, 'reference', signal));
}

/** Gives the first buffer that differs, or else all of them together. */
export async function compareCells(scene: BufferScene, options: Options): Promise<CellTally> {
  if (!rounds(scene)) return runningFree(scene, options.signal);
  const last = generationOf(scene);
  for await (const generation of turnsToCheck(scene, options)) {
    if (generation >= last) break;
    const early = await passByPass(atGeneration(scene, generation), options);
    if (early.mismatches > 0) return early;
  }
  return passByPass(scene, options);
}

/** Beside the scene's own, since one turn from a shared state shows nothing of the others. */
async function* turnsToCheck(scene: BufferScene, { tolerance, signal }: Options) {
  // How the candidate's own buffers begin, and a wrong pass that a pattern which has died out would hide.
  yield* [0, 1];
  // A turn that goes wrong later would pass for drift.
  const areApart = async (at: BufferScene) => !(((await driftOf(at, signal)) as number) <= tolerance);
  if (await areApart(scene)) yield generationOf(await firstTurn(scene, areApart));
}

/** Where two sides that differ at `found` first do so. Buffers that round were compared from a shared state, so that is known. */
export async function whereCellsPart(scene: BufferScene, found: CellTally, signal?: AbortSignal) {
  if (rounds(scene)) return found;
  const first = await firstTurn(scene, async (at) => (await runningFree(at, signal)).mismatches > 0);
  return generationOf(first) === found.generation ? found : runningFree(first, signal);
}

/** Of a scene whose sides differ. It doubles from the start, where most faults show, and then bisects. */
async function firstTurn(scene: BufferScene, differ: (at: BufferScene) => Promise<boolean>) {
  let first = generationOf(scene);
  for (let agreed = -1; first - agreed > 1; ) {
    const generation = Math.min(2 * agreed + 2, (agreed + first) >> 1);
    if (await differ(atGeneration(scene, generation))) first = generation;
    else agreed = generation;
  }
  return atGeneration(scene, first);
}

/** How far apart the buffers are when each side runs free from the start. */
export async function driftOf(scene: Scene, signal?: AbortSignal): Promise<number | undefined> {
  if (!mayDrift(scene)) return undefined;
  return Math.max(...(await talliesOf(scene, signal)).map(({ maxError }) => maxError));
}

/** Compares a pass as a picture, with proven edges. */
export function comparePass(pass: Scene, options: Options): Promise<Comparison> {
  const [reference, candidate] = ROLES.map((role) => asCompared(pass, sideOf(pass.pair, role)));
  return compare({ reference, candidate }, pass.state, options);
}

const buffersOf = (scene: BufferScene, role: SideRole, signal?: AbortSignal) =>
  sideOf(scene.pair, role).buffers?.(scene, signal) as Promise<Buffers>;

async function talliesOf(scene: BufferScene, signal?: AbortSignal): Promise<CellTally[]> {
  const [reference, candidate] = await Promise.all(ROLES.map((role) => buffersOf(scene, role, signal)));
  return scene.buffers.map((plan) => tallyOf(scene, plan, reference[plan.name], candidate[plan.name]));
}

const runningFree = async (scene: BufferScene, signal?: AbortSignal) =>
  (await talliesOf(scene, signal)).reduce(firstOrBoth);

/** Each of the candidate's passes is given what the reference's was, so that no error is handed on. */
async function passByPass(scene: BufferScene, options: Options): Promise<CellTally> {
  const tallies: CellTally[] = [];
  for (const { plan, found, painted } of await foundByPasses(
    scene,
    sideOf(scene.pair, 'reference'),
    options.signal,
  )) {
    const { name } = plan;
    if (plan.rounding === undefined) {
      const { pixels, mismatches, maxError, edges, worst, doubt } = await comparePass(
        passScene(scene, plan, found),
        options,
      );
      const first = mismatches > 0 ? worst : undefined;
      tallies.push({
        buffer: name,
        generation: generationOf(scene),
        cells: pixels,
        mismatches,
        maxError,
        edges,
        first,
        doubt,
      });
    } else {
      const drawn = await buffersOf({ ...scene, from: { name, found } }, 'candidate', options.signal);
      tallies.push(tallyOf(scene, plan, painted, drawn[name]));
    }
    if (tallies.at(-1)?.mismatches) break;
  }
  return tallies.reduce(firstOrBoth);
}

function firstOrBoth(a: CellTally, b: CellTally): CellTally {
  if (a.mismatches > 0) return a;
  if (b.mismatches > 0) return b;
  const [cells, maxError] = [a.cells + b.cells, Math.max(a.maxError, b.maxError)];
  const edges = (a.edges ?? 0) + (b.edges ?? 0);
  return { generation: a.generation, cells, mismatches: 0, maxError, edges, doubt: a.doubt ?? b.doubt };
}

function tallyOf(scene: Scene, plan: BufferPlan, reference: Table, candidate: Table): CellTally {
  const { name: buffer, width, height, rounding = 0 } = plan;
  const tally = {
    buffer,
    generation: generationOf(scene),
    cells: width * height,
    mismatches: 0,
    maxError: 0,
  };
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
