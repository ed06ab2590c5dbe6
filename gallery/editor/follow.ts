// What ties a workbench to the studio that shows its sketch.
import { effect, type Signal, signal, untracked } from '@preact/signals';
import { FILES, type Side } from '../../src/draft/draft.ts';
import { HINTS, looksLikeBytes } from '../../src/draft/hints.ts';
import type { Finding } from '../../src/problem.ts';
import { scoutsOf } from '../../src/render/gpu/scouts.ts';
import { savePicture } from '../drafts/store.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Canvases } from '../sketch/canvases.ts';
import { Settings } from '../sketch/model/settings.ts';
import { Studio } from '../sketch/model/studio.ts';
import type { Workbench } from './workbench.ts';

const SIDES = ['cpu', 'gpu'] as const;
const PICTURE_SIDE = 112;

/** A workbench on show. */
export interface Editing {
  workbench: Workbench;
  studio: Studio;
  canvases: Canvases;
  /** What each side's picture suggests about its code. */
  seen: Record<Side, Signal<Finding | undefined>>;
  close(): void;
}

export function show(workbench: Workbench): Editing {
  const { runtime } = workbench.sandbox;
  const canvases = new Canvases();
  const settings = new Settings(workbench.sketch.peek());
  settings.reload(workbench.sketch.peek(), workbench.keeper.draft.peek().query);
  const studio = new Studio(runtime, settings, canvases);
  const seen = { cpu: signal(undefined), gpu: signal(undefined) };
  const editing: Editing = { workbench, studio, canvases, seen, close };
  const stops = [followSketch(editing), watchForTimeouts(editing), lookAtPictures(editing, runtime)];

  function close(): void {
    for (const stop of stops) stop();
    studio.close();
    canvases.close();
  }
  return editing;
}

/** The settings are the draft's, whatever its code makes of them for now. */
function followSketch({ workbench, studio: { settings, loadProblem } }: Editing): () => void {
  const { keeper } = workbench;
  settings.onChange = (patch) => keeper.set(patch);
  const stops = [
    effect(() => {
      const [sketch, { query }] = [workbench.sketch.value, keeper.draft.value];
      loadProblem.value = workbench.problem.value;
      untracked(() => settings.reload(sketch, query));
    }),
    workbench.sketch.subscribe(({ info }) => keeper.entitle(info.title)),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Only the pool's watchdog names no file. */
const blamed = ({ file }: Finding): Side => (file === undefined || file === FILES.cpu ? 'cpu' : 'gpu');

function watchForTimeouts({ workbench, studio }: Editing): () => void {
  const { cpuProblem, gpuProblem } = studio.easel;
  return effect(() => {
    const frame = studio.frame.value;
    const late = frame.problem.value;
    // By then the studio has begun on this frame.
    queueMicrotask(async () => {
      await frame.bothShown;
      // While time plays, every frame is gone by now, but its code is still the one that runs.
      if (frame.twins !== studio.frame.peek().twins) return;
      const timeouts = [cpuProblem.value, gpuProblem.value, late].filter((each) => each?.kind === 'timeout');
      for (const side of SIDES)
        workbench.halves[side].painted(timeouts.find((each) => each && blamed(each) === side));
    });
  });
}

/** Once a frame is at rest: a hint from its colours, and a small picture for the index. */
function lookAtPictures(
  { workbench, studio, canvases, seen }: Editing,
  { engine, quiet }: Runtime,
): () => void {
  return effect(() => {
    const frame = studio.frame.value;
    const scene = frame.scene.value;
    const key = workbench.keeper.key.value;
    if (!scene) return;
    const painting = SIDES.filter((side) => !studio.easel[`${side}Problem`].peek());
    const canvas = canvases.holders[painting.at(-1) ?? 'cpu'].querySelector('canvas');
    if (key && canvas) savePicture(key, smallPictureOf(canvas));

    for (const side of SIDES) {
      if (!painting.includes(side) || scene.state.stage !== undefined) seen[side].value = undefined;
      else
        quiet
          .busy(() => engine.painter(side, scene).paint(scoutsOf(scene.state), frame.signal))
          .then((samples) => {
            const file = side === 'cpu' ? FILES.cpu : FILES.shader;
            seen[side].value = looksLikeBytes(samples)
              ? { kind: 'hint', message: HINTS.bytes, file }
              : undefined;
          })
          // The panes report it.
          .catch(() => {});
    }
  });
}

function smallPictureOf(source: HTMLCanvasElement): string {
  const small = Object.assign(document.createElement('canvas'), {
    width: PICTURE_SIDE,
    height: PICTURE_SIDE,
  });
  const side = Math.min(source.width, source.height);
  const [left, top] = [(source.width - side) / 2, (source.height - side) / 2];
  small.getContext('2d')?.drawImage(source, left, top, side, side, 0, 0, PICTURE_SIDE, PICTURE_SIDE);
  return small.toDataURL('image/jpeg', 0.8);
}
