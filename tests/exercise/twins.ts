import { join } from 'node:path';
import { wholeSketch } from '../../src/draft/whole-sketch.ts';
import type { Code } from '../../src/exercise/exercise.ts';
import * as library from '../../src/index.ts';
import type { Session } from '../../src/node/session.ts';
import { folderWith } from '../support/files.ts';

/** An exercise's code, loaded as a sketchbook's would be. */
export function twinsOf(session: Session, { cpu, shader }: Code) {
  const folder = folderWith({ 'a.js': wholeSketch(cpu, Object.keys(library)), 'a.frag': shader });
  return session.load(join(folder, 'a.js'));
}
