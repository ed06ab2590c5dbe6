import { join } from 'node:path';
import type { Session } from '../../src/hosts/node/session.ts';
import * as library from '../../src/index.ts';
import { isP5Script } from '../../src/sides/p5/read/recognise.ts';
import { wholeSketch } from '../../src/tools/drafts/whole-sketch.ts';
import type { Code } from '../../src/tools/exercises/exercise.ts';
import { folderWith } from '../support/files.ts';

const loaded = new Map();

/** An exercise's code, loaded once, as a sketchbook's would be. */
export function twinsOf(session: Session, { cpu, shader }: Code) {
  const files = { 'a.js': isP5Script(cpu) ? cpu : wholeSketch(cpu, Object.keys(library)), 'a.frag': shader };
  if (!loaded.has(cpu + shader)) loaded.set(cpu + shader, session.load(join(folderWith(files), 'a.js')));
  return loaded.get(cpu + shader);
}
