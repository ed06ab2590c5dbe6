import type { FormatName } from '../../src/export/formats.ts';
import { messageOf } from '../../src/problem.ts';
import type { Backend } from '../../src/render/painter.ts';
import type { Sketch } from '../catalogue.ts';
import { signature } from '../drafts/signature.tsx';
import type { Subject } from '../export/export-dialog.tsx';
import { download } from '../parts/download.ts';
import type { Studio } from './model/studio.ts';

/** An export that takes one click, and asks nothing. */
export interface Save {
  label: string;
  format: FormatName;
  backend?: Backend;
}

export const P5_PROJECT: Save = { label: 'p5.js project, as a zip', format: 'p5' };

export const savesOf = ({ easel }: Studio): Save[] => [
  { label: 'PNG from the CPU', format: 'png', backend: 'cpu' },
  easel.whyNoGpu.value
    ? { label: 'PNG from the shader, on the CPU', format: 'png', backend: 'simd' }
    : { label: 'PNG from the GPU', format: 'png', backend: 'gpu' },
  P5_PROJECT,
];

export const subjectOf = ({ settings, easel }: Studio, { script, code, alone }: Sketch): Subject => ({
  twins: settings.twins.peek(),
  state: settings.state.peek(),
  withoutGpu: easel.whyNoGpu.peek() !== undefined,
  code,
  alone,
  author: signature.peek().trim() || undefined,
  sketchTexts() {
    if ('message' in script) throw new Error(script.message);
    return script;
  },
});

export async function save({ label, format, backend }: Save, studio: Studio, sketch: Sketch): Promise<void> {
  const { engine, quiet } = studio.runtime;
  const job = { ...subjectOf(studio, sketch), engine, backend };
  try {
    const { exportFile } = await import('../../src/export/in-page.ts');
    const { file } = await quiet.busy(() => exportFile(format, job));
    // A class's files all land in one folder.
    const signed = job.author?.match(/[\p{L}\p{N}]+/gu) ?? [];
    download(file, backend && `${[sketch.id, ...signed, backend].join('-')}.png`);
  } catch (error) {
    studio.settings.notice.value = { title: `Not saved: ${label}`, lines: [messageOf(error)] };
  }
}
