import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { findingOf, Problem } from '../../common/problem.ts';
import type { ExerciseFile } from '../../tools/exercises/exercise.ts';
import { parseExercise } from '../../tools/exercises/parse.ts';
import { configOf, keptBy } from '../node/files/config.ts';
import { ownPath, shownPath } from '../node/files/paths.ts';
import { readText } from '../node/files/read.ts';
import type { BuildListener } from './plugin.ts';
import { virtualId, virtualModule } from './virtual-modules.ts';

/** The number gives the order, and is no part of the id, so that a course can be rearranged. */
const EXERCISE_FILE = /^(?!\.|readme\.)(?:\d+[-_ ])?(.+)\.md$/i;

/** A working folder may have exercises and no sketches, when `root` is the catalogue's. */
const ownFolder = (root: string): string => join(root === ownPath() ? process.cwd() : root, 'exercises');

/** The built-in exercises that are kept, and then a sketchbook's own, which win. Unless its config file says, it has the one or the other. */
export function findExercises(root: string, onBroken?: BuildListener['onBroken']): ExerciseFile[] {
  const folder = ownFolder(root);
  const own = existsSync(folder) ? exercisesIn(folder, onBroken) : undefined;
  const config = configOf(root);
  if (own && !config.builtIn.exercises) return own;

  const builtIn = exercisesIn(ownPath('exercises'));
  const names = builtIn.map(({ id }) => id);
  const kept = (keptBy(config, 'exercises', names) ?? names).map((id) => builtIn[names.indexOf(id)]);
  return [...new Map([...kept, ...(own ?? [])].map((each) => [each.id, each])).values()];
}

/** In the order of their names. */
function exercisesIn(folder: string, onBroken?: BuildListener['onBroken']): ExerciseFile[] {
  const found = new Map<string, ExerciseFile>();
  for (const name of readdirSync(folder).sort(new Intl.Collator('en', { numeric: true }).compare)) {
    const id = EXERCISE_FILE.exec(name)?.[1];
    if (id === undefined) continue;
    const file = shownPath(join(folder, name));
    try {
      if (found.has(id)) throw new Problem('exercise', `Another exercise is called "${id}" too.`, { file });
      const text = readText(join(folder, name), { fatal: true });
      found.set(id, { id, text });
      parseExercise(text, file);
    } catch (error) {
      // A broken one stays, so that its page can say what is wrong.
      if (error instanceof Problem && !found.has(id))
        found.set(id, { id, text: '', problem: `${name}: ${error.reason}` });
      onBroken?.({ id, problem: findingOf(error) });
    }
  }
  return [...found.values()];
}

export function exercisesPlugin(root: string, { onBroken }: BuildListener): Plugin {
  return {
    ...virtualModule('exercises', () => findExercises(root, onBroken)),
    configureServer({ watcher, environments: { client } }) {
      watcher.add(ownFolder(root)).on('all', (_, file) => {
        const module = client.moduleGraph.getModuleById(virtualId('exercises'));
        if (module && dirname(file) === ownFolder(root)) client.reloadModule(module);
      });
    },
  };
}
