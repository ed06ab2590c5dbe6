import { resolve } from 'node:path';
import type { Command } from 'commander';
import { plain } from '../../tools/report/result.ts';
import { sketchbookRoot } from '../node/files/sketchbook.ts';
import { progress } from './output.ts';

export function addBuild(program: Command): void {
  program
    .command('build')
    .description('build the gallery as a static site that works from any path')
    .option('--out <folder>', 'a new or empty folder, or an earlier build', 'site')
    .action(build);
}

async function build({ out }: { out: string }): Promise<void> {
  const { buildSite } = await import('../site/build.ts');
  await buildSite(sketchbookRoot(), resolve(out), {
    onProgress: progress.show,
    onBroken({ id, problem }) {
      progress.clear();
      console.error(plain(`error: ${problem?.file ? '' : `${id}: `}${problem?.message}`));
      process.exitCode = 2;
    },
  }).finally(progress.clear);
  console.log(plain(out));
}
