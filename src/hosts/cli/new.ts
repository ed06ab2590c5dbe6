import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { Problem } from '../../common/problem.ts';
import { prepareScene } from '../../core/scene.ts';
import { passFileOf } from '../../core/sketch/info.ts';
import { defaultState } from '../../core/state/state.ts';
import { isP5 } from '../node/files/p5-project.ts';
import { ownPath, shownPath } from '../node/files/paths.ts';
import { readText } from '../node/files/read.ts';
import { findSketches, type SketchFiles } from '../node/files/sketchbook.ts';
import { loadP5, loadSketch, titleFrom } from '../node/load/sketch.ts';
import { Session } from '../node/session.ts';
import { writeAll } from '../node/write/file.ts';

export function addNew(program: Command): void {
  program
    .command('new')
    .description('start a sketch in this folder as a working pair of twins, or add the twin that one lacks')
    .argument('<name>', 'its id, such as ripples')
    .action(create);
}

async function create(name: string): Promise<void> {
  if (!/^[\p{L}\d][\p{L}\d_-]{0,63}$/u.test(name))
    throw new Problem(
      'usage',
      `A sketch's name is letters, digits and hyphens, such as my-ripples, not "${name}".`,
    );
  const found = findSketches(resolve()).find(({ id }) => id === name);
  const files = found ? await missingTwin(found) : bothTwins(name);
  const taken = files.map(([file]) => file).find(existsSync);
  if (taken) throw alreadyThere(taken);
  await writeAll(files.map(([file, text]) => [file, [text]]));
  const next = found ? `It is a starting point: port the other twin's pattern into it.\n` : '';
  console.log(
    `${files.map(([file]) => file).join('\n')}\n\n${next}See it with: npx diptych dev\nCheck it with: npx diptych verify ${name}`,
  );
}

type NewFile = [path: string, text: string];

const alreadyThere = (file: string) =>
  new Problem('usage', 'This file is there already. Choose another name.', {
    file: shownPath(resolve(file)),
  });

const bothTwins = (id: string): NewFile[] => [
  [`sketches/${id}.ts`, readText(ownPath('templates/ripples.ts')).replace("'Ripples'", `'${titleFrom(id)}'`)],
  [`shaders/${id}.frag`, readText(ownPath('templates/ripples.frag'))],
];

async function missingTwin(files: SketchFiles): Promise<NewFile[]> {
  const { id, sketch, shader } = files;
  if (sketch && shader) throw alreadyThere(sketch);
  const session = new Session();
  const scene = await loadSketch(files, session.pool)
    .then((loaded) => session.describe(loaded))
    .then((loaded) => prepareScene(session.pair(loaded), defaultState(loaded.info)))
    .finally(() => session.close());
  const { loopFor, shaderFor } = await import('./missing-twin.ts');
  if (!sketch) return [[`sketches/${id}.ts`, loopFor(scene.pair)]];
  const { shaderForP5 } = await import('../../tools/drafts/starters.ts');
  if (isP5(sketch)) {
    const { uses } = await loadP5(sketch, id);
    return [[`shaders/${id}.frag`, shaderForP5({ info: scene.pair.info, uses })]];
  }
  const passes = (scene.buffers ?? []).map(
    ({ name }): NewFile => [`shaders/${id}.${passFileOf(name)}.frag`, shaderFor(scene, name)],
  );
  return [[`shaders/${id}.frag`, shaderFor(scene)], ...passes.filter(([file]) => !existsSync(file))];
}
