import { FORMATS, type FormatName } from './formats.ts';
import type { ExportJob } from './shared/job.ts';
import type { SketchTexts, Supplies } from './shared/supplies.ts';

export interface PageExport extends Omit<ExportJob, keyof Supplies | 'ending'> {
  /** The format's first unless given. */
  ending?: string;
  /** The CPU twin's text. Only `p5` asks for it. */
  sketchTexts(): SketchTexts | Promise<SketchTexts>;
}

/** Gives the file to download, and what to tell the person about it. A refusal is a `Problem`. */
export async function exportFile(
  name: FormatName,
  job: PageExport,
): Promise<{ file: File; notes: string[] }> {
  const { pair, ending = FORMATS[name].endings[0] } = job;
  const output = await FORMATS[name].make({
    ...job,
    ending,
    recipeId: pair.id,
    p5Sources: async () => ({
      sketch: await job.sketchTexts(),
      library: (await import('virtual:diptych/library-texts')).default,
    }),
    p5Addon: async () => (await import('virtual:diptych/p5-addon')).default,
    p5Files: async () => (await import('virtual:diptych/p5-files')).default,
    openEncoder: async (settings) => (await import('./video/encoder.ts')).openEncoder(settings),
    drawLabels: async (texts, box) => (await import('./sheet/labels.ts')).drawLabels(texts, box),
  });

  const base = ['png', 'pfm', 'video'].includes(name) ? pair.id : `${pair.id}-${name}`;
  const bytes =
    'files' in output
      ? (await import('./zip.ts')).zipOf(base, output.files)
      : 'code' in output
        ? [output.code]
        : output.bytes;
  // A browser may keep blobs on disk, so a large picture need not fit in memory.
  const parts: Blob[] = [];
  for await (const part of bytes) parts.push(new Blob([part]));
  return { file: new File(parts, `${base}.${ending}`), notes: output.notes ?? [] };
}
