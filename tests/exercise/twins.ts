import { join } from 'node:path';
import type { Session } from '../../src/hosts/node/session.ts';
import * as library from '../../src/index.ts';
import { wholeSketch } from '../../src/tools/drafts/whole-sketch.ts';
import type { Code } from '../../src/tools/exercises/exercise.ts';
import { folderWith } from '../support/files.ts';

/** An exercise's code, loaded as a sketchbook's would be. */
export function twinsOf(session: Session, { cpu, shader }: Code) {
  const folder = folderWith({ 'a.js': wholeSketch(cpu, Object.keys(library)), 'a.frag': shader });
  return session.load(join(folder, 'a.js'));
}
