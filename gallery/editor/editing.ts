// What ties an open draft to the model that shows its sketch.
import { type Signal, signal, untracked } from '@preact/signals';
import type { Finding } from '../../src/common/problem.ts';
import type { SketchCode } from '../../src/sides/engine.ts';
import { samplePixels } from '../../src/sides/shader/sample-pixels.ts';
import { FILES, type TwinId } from '../../src/tools/drafts/draft.ts';
import { HINTS, looksLikeBytes } from '../../src/tools/drafts/hints.ts';
import { Settings } from '../sketch/model/settings.ts';
import { SketchModel } from '../sketch/model/sketch-model.ts';
import { savePicture } from '../storage/store.ts';
import { type EditorModel, SIDES } from './editor-model.ts';

const PICTURE_SIDE = 112;

/** A draft on show. It lasts until its `model` is closed. */
export interface Editing {
  editor: EditorModel;
  model: SketchModel;
  /** What each side's picture suggests about its code. */
  pictureHints: Record<TwinId, Signal<Finding | undefined>>;
}

export function startEditing(editor: EditorModel): Editing {
  const settings = new Settings(editor.sketch.peek());
  settings.reload(editor.sketch.peek(), editor.autosave.draft.peek().query);
  const model = new SketchModel(editor.sandbox.runtime, settings);
  const editing: Editing = { editor, model, pictureHints: { cpu: signal(), gpu: signal() } };
  followSketch(editing);
  watchForTimeouts(editing);
  lookAtPictures(editing);
  return editing;
}

/** The settings are the draft's, whatever its code makes of them for now. */
function followSketch({ editor, model }: Editing): void {
  const { autosave } = editor;
  model.settings.onChange = (patch) => autosave.set(patch);
  model.effect(() => {
    const [sketch, { query }] = [editor.sketch.value, autosave.draft.value];
    model.loadProblem.value = editor.problem.value;
    untracked(() => model.settings.reload(sketch, query));
  });
  model.effect(() => {
    const { title } = editor.sketch.value.info;
    untracked(() => autosave.setTitle(title));
  });
}

/** Only the pool's watchdog names no file. */
const blamed = ({ file }: Finding, { p5 }: SketchCode): TwinId =>
  [undefined, FILES.cpu, p5?.project.main].includes(file) ? 'cpu' : 'gpu';

function watchForTimeouts({ editor, model }: Editing): void {
  const { cpuProblem, gpuProblem } = model.renderer;
  model.effect(() => {
    const frame = model.frame.value;
    const late = frame.problem.value;
    // By then the model has begun on this frame.
    queueMicrotask(async () => {
      await frame.bothShown;
      // While time plays, every frame is gone by now, but its code is still the one that runs.
      if (frame.sketch !== model.frame.peek().sketch) return;
      const timeouts = [cpuProblem.value, gpuProblem.value, late].filter((each) => each?.kind === 'timeout');
      for (const side of SIDES)
        editor.loaders[side].painted(timeouts.find((each) => each && blamed(each, frame.sketch) === side));
    });
  });
}

/** Once a frame is at rest: a hint from its colours, and a small picture for the index. */
function lookAtPictures({ editor, model, pictureHints }: Editing): void {
  const { engine, scheduler } = model.runtime;
  model.effect(() => {
    const frame = model.frame.value;
    const scene = frame.scene.value;
    const key = editor.autosave.key.value;
    if (!scene) return;
    const painting = SIDES.filter((side) => !model.renderer[`${side}Problem`].peek());
    const canvas = model.canvases.holders[painting.at(-1) ?? 'cpu'].querySelector('canvas');
    if (key && canvas) savePicture(key, smallPictureOf(canvas));

    const look = async (side: TwinId) => {
      const samples = await engine
        .side(scene.pair, side)
        .open(scene)
        .paint(samplePixels(scene.state), frame.signal);
      const hint = { kind: 'hint', message: HINTS.bytes, file: side === 'cpu' ? FILES.cpu : FILES.shader };
      pictureHints[side].value = looksLikeBytes(samples) ? hint : undefined;
    };
    for (const side of SIDES) {
      if (!painting.includes(side) || scene.state.stage !== undefined) pictureHints[side].value = undefined;
      // The panes report a failure.
      else scheduler.busy(() => look(side)).catch(() => {});
    }
  });
}

function smallPictureOf(source: HTMLCanvasElement): string {
  const small = document.createElement('canvas');
  small.width = small.height = PICTURE_SIDE;
  const side = Math.min(source.width, source.height);
  const [left, top] = [(source.width - side) / 2, (source.height - side) / 2];
  small.getContext('2d')?.drawImage(source, left, top, side, side, 0, 0, PICTURE_SIDE, PICTURE_SIDE);
  return small.toDataURL('image/jpeg', 0.8);
}
