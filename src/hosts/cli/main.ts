import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { Command, CommanderError } from 'commander';
import { findingOf } from '../../common/problem.ts';
import { plain } from '../../tools/report/result.ts';
import { ownPath } from '../node/files/paths.ts';
import { addBench } from './bench.ts';
import { addBuild } from './build.ts';
import { addDev } from './dev.ts';
import { addExport } from './export.ts';
import { addLint } from './lint.ts';
import { addList } from './list.ts';
import { addNew } from './new.ts';
import { printJson } from './output.ts';
import { addRender } from './render.ts';
import { addVerify } from './verify.ts';

const program = new Command('diptych')
  .description('Paints a pattern twice, by a CPU loop and by a shader, and says whether they agree.')
  .version(JSON.parse(readFileSync(ownPath('package.json'), 'utf8')).version)
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride();

for (const add of [addList, addRender, addVerify, addLint, addBench, addExport, addNew, addDev, addBuild])
  add(program);

// Exiting, unlike dying of the signal, ends the browser and reference programs and removes half-written files.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
  process.on(signal, () => process.exit(128 + constants.signals[signal]));

// Node's own status for a crash is 1, which here means a mismatch.
process.on('uncaughtException', (error) => {
  console.error(error);
  process.exit(2);
});

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no error.
    if (error.code === 'EPIPE') return;
    if (stream === process.stdout) console.error(`error: The output cannot be written: ${error.message}.`);
    process.exit(2);
  });
}

try {
  await program.parseAsync();
} catch (error) {
  const isCommander = error instanceof CommanderError;
  if (!isCommander || error.exitCode !== 0) {
    process.exitCode = 2;
    const finding = isCommander
      ? { kind: 'usage', message: error.message.replace(/^error: /, '') }
      : findingOf(error);
    // Commander has printed its own errors already.
    if (!isCommander) console.error(plain(`error: ${finding.message}`));
    if (process.argv.includes('--json'))
      printJson([{ name: 'diptych', verdict: 'error', findings: [finding] }]);
  }
}
