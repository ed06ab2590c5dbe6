import library from 'virtual:diptych/library-texts';
import { exportP5 } from '../../src/export/p5/project.ts';
import type { Files } from '../../src/export/text.ts';
import { zipOf } from '../../src/export/zip.ts';
import type { Scene } from '../../src/render/painter.ts';
import type { Sketch } from '../catalogue.ts';

/** The sketch, in a scene's state, as the files of a plain p5.js project. */
export function projectOf(scene: Scene, { script }: Sketch): Files {
  if ('message' in script) throw new Error(script.message);
  return exportP5(scene, script, library);
}

/** With p5 itself, which is only fetched now. */
export async function zipProject(scene: Scene, sketch: Sketch): Promise<Blob> {
  const { default: p5Files } = await import('virtual:diptych/p5-files');
  return new Blob([zipOf(sketch.id, { ...projectOf(scene, sketch), ...p5Files })], {
    type: 'application/zip',
  });
}
