import { signal } from '@preact/signals';
import { messageOf } from '../../../src/common/problem.ts';
import type { Backend } from '../../../src/core/side.ts';
import type { FormatName } from '../../../src/tools/export/formats.ts';
import { download } from '../../parts/download.ts';
import type { SketchModel } from '../model/sketch-model.ts';

/** Goes into saved pictures, for a class's wall. It is not stored, since the next person at a school's computer is someone else. */
export const signature = signal('');

/** An export that takes one click, and asks nothing. */
export interface Save {
  label: string;
  format: FormatName;
  backend?: Backend;
}

export const P5_PROJECT: Save = { label: 'p5.js project, as a zip', format: 'p5' };

export const savesOf = ({ renderer }: SketchModel): Save[] => [
  { label: 'PNG from the CPU', format: 'png', backend: 'cpu' },
  renderer.whyNoGpu.value
    ? { label: 'PNG from the shader, on the CPU', format: 'png', backend: 'simd' }
    : { label: 'PNG from the GPU', format: 'png', backend: 'gpu' },
  P5_PROJECT,
];

/** What is exported: the pair, in its present state. */
export function subjectOf({ settings, frame, renderer }: SketchModel) {
  const { script, code, alone } = settings.sketch.peek();
  return {
    pair: frame.peek().pair,
    state: settings.state.peek(),
    hasGpu: renderer.whyNoGpu.peek() === undefined,
    code,
    alone,
    author: signature.peek().trim() || undefined,
    sketchTexts() {
      if ('message' in script) throw new Error(script.message);
      return script;
    },
  };
}

export async function save({ label, format, backend }: Save, model: SketchModel): Promise<void> {
  const { engine, scheduler } = model.runtime;
  const job = { ...subjectOf(model), engine, backend };
  try {
    const { exportFile } = await import('../../../src/tools/export/in-page.ts');
    const { file, notes } = await scheduler.busy(() => exportFile(format, job));
    // A class's files all land in one folder.
    const signed = job.author?.match(/[\p{L}\p{N}]+/gu) ?? [];
    download(file, backend && `${[job.pair.id, ...signed, backend].join('-')}.png`);
    if (notes.length > 0) model.settings.notice.value = { title: `Saved: ${label}`, lines: notes };
  } catch (error) {
    model.settings.notice.value = { title: `Not saved: ${label}`, lines: [messageOf(error)] };
  }
}
