// What ties a workbench to the model that shows its sketch.
import { effect, type Signal, signal, untracked } from '@preact/signals';
import type { Finding } from '../../src/common/problem.ts';
import { samplePixels } from '../../src/sides/shader/sample-pixels.ts';
import { FILES, type Side } from '../../src/tools/drafts/draft.ts';
import { HINTS, looksLikeBytes } from '../../src/tools/drafts/hints.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Canvases } from '../sketch/canvas/canvases.ts';
import { Settings } from '../sketch/model/settings.ts';
import { SketchModel } from '../sketch/model/sketch-model.ts';
import { savePicture } from '../storage/store.ts';
import type { Workbench } from './workbench.ts';

const SIDES = ['cpu', 'gpu'] as const;
const PICTURE_SIDE = 112;

/** A workbench on show. */
export interface Editing {
  workbench: Workbench;
  model: SketchModel;
  canvases: Canvases;
  /** What each side's picture suggests about its code. */
  seen: Record<Side, Signal<Finding | undefined>>;
  close(): void;
}

export function show(workbench: Workbench): Editing {
  const { runtime } = workbench.sandbox;
  const canvases = new Canvases();
  const settings = new Settings(workbench.sketch.peek());
  settings.reload(workbench.sketch.peek(), workbench.autosave.draft.peek().query);
  const model = new SketchModel(runtime, settings, canvases);
  const seen = { cpu: signal(undefined), gpu: signal(undefined) };
  const editing: Editing = { workbench, model, canvases, seen, close };
  const stops = [followSketch(editing), watchForTimeouts(editing), lookAtPictures(editing, runtime)];

  function close(): void {
    for (const stop of stops) stop();
    model.close();
    canvases.close();
  }
  return editing;
}

/** The settings are the draft's, whatever its code makes of them for now. */
function followSketch({ workbench, model: { settings, loadProblem } }: Editing): () => void {
  const { autosave } = workbench;
  settings.onChange = (patch) => autosave.set(patch);
  const stops = [
    effect(() => {
      const [sketch, { query }] = [workbench.sketch.value, autosave.draft.value];
      loadProblem.value = workbench.problem.value;
      untracked(() => settings.reload(sketch, query));
    }),
    workbench.sketch.subscribe(({ info }) => autosave.entitle(info.title)),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Only the pool's watchdog names no file. */
const blamed = ({ file }: Finding): Side => (file === undefined || file === FILES.cpu ? 'cpu' : 'gpu');

function watchForTimeouts({ workbench, model }: Editing): () => void {
  const { cpuProblem, gpuProblem } = model.renderer;
  return effect(() => {
    const frame = model.frame.value;
    const late = frame.problem.value;
    // By then the model has begun on this frame.
    queueMicrotask(async () => {
      await frame.bothShown;
      // While time plays, every frame is gone by now, but its code is still the one that runs.
      if (frame.sketch !== model.frame.peek().sketch) return;
      const timeouts = [cpuProblem.value, gpuProblem.value, late].filter((each) => each?.kind === 'timeout');
      for (const side of SIDES)
        workbench.loaders[side].painted(timeouts.find((each) => each && blamed(each) === side));
    });
  });
}

/** Once a frame is at rest: a hint from its colours, and a small picture for the index. */
function lookAtPictures(
  { workbench, model, canvases, seen }: Editing,
  { engine, scheduler }: Runtime,
): () => void {
  return effect(() => {
    const frame = model.frame.value;
    const scene = frame.scene.value;
    const key = workbench.autosave.key.value;
    if (!scene) return;
    const painting = SIDES.filter((side) => !model.renderer[`${side}Problem`].peek());
    const canvas = canvases.holders[painting.at(-1) ?? 'cpu'].querySelector('canvas');
    if (key && canvas) savePicture(key, smallPictureOf(canvas));

    for (const side of SIDES) {
      if (!painting.includes(side) || scene.state.stage !== undefined) seen[side].value = undefined;
      else
        scheduler
          .busy(() =>
            engine.side(scene.pair, side).open(scene).paint(samplePixels(scene.state), frame.signal),
          )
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
