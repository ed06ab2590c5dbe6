import { existsSync, rmSync } from 'node:fs';
import type { Command } from 'commander';
import { ownPath } from '../node/paths.ts';
import { readText } from '../node/shader-files.ts';
import { writeWhole } from '../node/write/file.ts';
import { Problem } from '../problem.ts';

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
  const taken = [sketch, `sketches/${name}.js`, shader].find(existsSync);
  if (taken) throw new Problem('usage', 'This file is there already. Choose another name.', { file: taken });

  const title = name.replace(/[-_]+/g, ' ').replace(/^./u, (first) => first.toUpperCase());
  await writeWhole(shader, [readText(ownPath('templates/ripples.frag'))]);
  try {
    await writeWhole(sketch, [readText(ownPath('templates/ripples.ts')).replace("'Ripples'", `'${title}'`)]);
  } catch (error) {
    // One twin alone would stand in the way of the next try.
    rmSync(shader);
    throw error;
  }
  console.log(
    `${sketch}\n${shader}\n\nSee it with: npx diptych dev\nCheck it with: npx diptych verify ${name}`,
  );
}
