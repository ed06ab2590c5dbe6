import library from 'virtual:diptych/library-texts';
import type { Scene } from '../../src/core/scene.ts';
import { exportP5 } from '../../src/tools/export/p5/project.ts';
import type { Files } from '../../src/tools/export/shared/text.ts';
import type { Sketch } from '../common/catalogue.ts';

/** The sketch, in a scene's state, as the files of a plain p5.js project. */
export function projectOf(scene: Scene, { script }: Sketch): Files {
  if ('message' in script) throw new Error(script.message);
  return exportP5(scene, script, library);
}
