import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { Problem } from '../../common/problem.ts';
import { ownPath } from '../node/files/paths.ts';
import { readText } from '../node/files/read.ts';
import { writeAll } from '../node/write/file.ts';

export function addNew(program: Command): void {
  program
    .command('new')
    .description('start a sketch in this folder, as a working pair of twins')
    .argument('<name>', 'its id, such as ripples')
    .action(create);
}

async function create(name: string): Promise<void> {
  if (!/^[\p{L}\d][\p{L}\d_-]{0,63}$/u.test(name))
    throw new Problem(
      'usage',
      `A sketch's name is letters, digits and hyphens, such as my-ripples, not "${name}".`,
    );
  const [sketch, shader] = [`sketches/${name}.ts`, `shaders/${name}.frag`];
  const taken = [...['ts', 'js', 'mts', 'mjs'].map((ending) => `sketches/${name}.${ending}`), shader].find(
    existsSync,
  );
  if (taken) throw new Problem('usage', 'This file is there already. Choose another name.', { file: taken });

  const title = name.replace(/[-_]+/g, ' ').replace(/^./u, (first) => first.toUpperCase());
  await writeAll([
    [shader, [readText(ownPath('templates/ripples.frag'))]],
    [sketch, [readText(ownPath('templates/ripples.ts')).replace("'Ripples'", `'${title}'`)]],
  ]);
  console.log(
    `${sketch}\n${shader}\n\nSee it with: npx diptych dev\nCheck it with: npx diptych verify ${name}`,
  );
}
