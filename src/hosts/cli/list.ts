import type { Command } from 'commander';
import type { SketchInfo } from '../../core/sketch/info.ts';
import { describeParam, formatValue } from '../../core/sketch/values.ts';
import { missingFrom, type Twin } from '../../tools/catalogue/catalogue.ts';
import { isFailure, plain } from '../../tools/report/result.ts';
import { targetsIn } from '../node/files/stored.ts';
import { Session } from '../node/session.ts';
import { eachTarget } from './each-target.ts';
import { printJson, printTable } from './output.ts';

type Entry = SketchInfo & { name: string; missing?: Twin };

export function addList(program: Command): void {
  program
    .command('list')
    .description('list the sketches, or the parameters, presets and stages of some')
    .argument('[targets...]', 'sketch ids or files')
    .option('--json', 'print one JSON object')
    .action(async (targets: string[], flags: { json?: boolean }) => {
      const results = await eachTarget(
        new Session(),
        targets.flatMap(targetsIn),
        async ({ target }): Promise<Entry> => ({
          name: target.id,
          missing: missingFrom(target),
          ...target.info,
        }),
        { runsNoP5: targets.length === 0 },
      );
      if (flags.json) return printJson(results);

      const entries = results.filter((result): result is Entry => !isFailure(result));
      if (targets.length > 0) entries.forEach(printDetails);
      else
        printTable(
          ['sketch', 'title', 'tags'],
          entries.map(({ name, title, tags, missing }) => [name, title + noteOn(missing), tags.join(', ')]),
        );
    });
}

const noteOn = (missing?: Twin): string => (missing ? ` (not ported yet: no ${missing})` : '');

function printDetails({ name, title, missing, summary, params, presets, stages }: Entry): void {
  console.log(plain(`${name}: ${title}${noteOn(missing)}. ${summary}\n`));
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
