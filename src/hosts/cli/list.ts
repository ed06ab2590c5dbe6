import type { Command } from 'commander';
import type { SketchInfo } from '../../core/sketch/twins.ts';
import { describeParam, formatValue } from '../../core/sketch/values.ts';
import { isFailure, plain } from '../../tools/report/result.ts';
import { Session } from '../node/session.ts';
import { eachTarget } from './each-target.ts';
import { printJson, printTable } from './output.ts';

type Entry = SketchInfo & { name: string };

export function addList(program: Command): void {
  program
    .command('list')
    .description('list the sketches, or the parameters, presets and stages of some')
    .argument('[targets...]', 'sketch ids or files')
    .option('--json', 'print one JSON object')
    .action(async (targets: string[], flags: { json?: boolean }) => {
      const results = await eachTarget(
        new Session(),
        targets,
        async ({ twins }): Promise<Entry> => ({ name: twins.id, ...twins.info }),
      );
      if (flags.json) return printJson(results);

      const entries = results.filter((result): result is Entry => !isFailure(result));
      if (targets.length > 0) entries.forEach(printDetails);
      else
        printTable(
          ['sketch', 'title', 'tags'],
          entries.map(({ name, title, tags }) => [name, title, tags.join(', ')]),
        );
    });
}

function printDetails({ name, title, summary, params, presets, stages }: Entry): void {
  console.log(plain(`${name}: ${title}. ${summary}\n`));
  const rows = Object.entries(params).map(([key, param]) => [
    key,
    formatValue(param.default),
    describeParam(param),
  ]);
  printTable(['parameter', 'default', 'takes'], rows);
  console.log(
    plain(`\npresets: ${Object.keys(presets).join(', ')}\nstages: ${Object.keys(stages).join(', ')}\n`),
  );
}
