import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { Problem } from '../../common/problem.ts';
import { formatError, type Outcome } from '../../core/parity/verdict.ts';
import { parseTolerance } from '../../core/sketch/literals.ts';
import {
  detailsOf,
  formatMismatches,
  formatVerdict,
  hasPassed,
  isFailure,
  plain,
  type Result,
} from '../../tools/report/result.ts';
import { MOST_SWEEPS } from '../../tools/verify/sweep.ts';
import type { Report } from '../../tools/verify/verify.ts';
import { CONFIG_FILE } from '../node/files/sketchbook.ts';
import { commandOf, runRequest } from '../node/requests/request.ts';
import { Session } from '../node/session.ts';
import { eachTarget, fail } from './each-target.ts';
import { addStateFlags, wholeNumber } from './flags.ts';
import { printJson, printTable } from './output.ts';
import { configOf, type RequestFlags, requestsOf } from './requests.ts';

interface VerifyFlags extends RequestFlags {
  json?: boolean;
  junit?: string;
  html?: string;
}

const EXIT_STATUS: readonly [Outcome, number][] = [
  ['error', 2],
  ['mismatch', 1],
  ['inconclusive', 3],
];

export function addVerify(program: Command): void {
  const command = program
    .command('verify')
    .description('check that shaders agree with their CPU twins or references')
    .argument(
      '[targets...]',
      'sketch ids, or files: sketches, shaders, drafts or exported PNGs (default: the config file and every sketch)',
    )
    .option('--reference <file>', 'a .ts or .js module, a p5 sketch, or a PNG or PFM picture')
    .addOption(
      new Option('--reference-cmd <command>', 'a program that answers points with colours').conflicts(
        'reference',
      ),
    )
    .addOption(
      new Option('--self', 'compare the GPU with the shader itself, run on the CPU').conflicts([
        'reference',
        'referenceCmd',
      ]),
    )
    .option('--config <file>', `the list of a project's shaders (default: ${CONFIG_FILE}, here or above)`)
    .option(
      '--sweep <n>',
      'try n seeded random states and every stage, in place of a few spot checks; 0 for one state',
      wholeNumber(0, MOST_SWEEPS),
    )
    .option(
      '--tolerance <t>',
      'the largest error in a channel, such as 0.004 or 1/255 (default: 1/512)',
      parseTolerance,
    )
    .option('--accept-rounding', 'pass a mismatch that is proven to be float32 rounding in a faithful port')
    .option('--json', 'print one JSON object')
    .option('--junit <file>', 'write a JUnit XML report')
    .option('--html <file>', 'write one page with pictures and findings')
    .addHelpText('after', '\nExit status: 0 exact or match, 1 mismatch, 2 error, 3 inconclusive.');
  addStateFlags(command).action(run);
}

async function run(targets: string[], flags: VerifyFlags): Promise<void> {
  if (flags.junit && flags.html && resolve(flags.junit) === resolve(flags.html))
    throw new Problem('usage', 'The two reports cannot share a file.');
  const requests = await requestsOf(targets, flags);
  const inputs = [configOf(flags) ?? []].flat();
  const session = new Session(flags);
  const keepPictures = flags.html !== undefined;
  const reports = await eachTarget(
    session,
    requests,
    ({ target, index, onProgress }) => {
      inputs.push(...target.dependencies);
      return runRequest(session, target, requests[index], { keepPictures, onProgress });
    },
    { needs: ['cpu', 'gpu'] },
  );
  const results = reports.map(
    (report, index): Result => ({
      ...report,
      command: commandOf(requests[index], isFailure(report) ? requests[index] : report.state, flags.driver),
    }),
  );

  process.exitCode =
    EXIT_STATUS.find(([outcome]) =>
      results.some((result) => result.verdict === outcome && !hasPassed(result)),
    )?.[1] ?? 0;
  if (!flags.json) printResults(results);
  try {
    if (flags.junit || flags.html)
      await (await import('../node/write/reports.ts')).writeReports(results, flags, inputs);
  } catch (error) {
    // The verdicts are still worth printing.
    results.push(fail('diptych', error));
  }
  if (flags.json) printJson(results.map((result) => ({ ...result, pictures: undefined })));
}

function printResults(results: Result[]): void {
  const reports = results.filter((result): result is Report => !isFailure(result));
  if (reports.length === 0) return;

  const hasOutlines = reports.some(({ outlines }) => outlines > 0);
  const figures = (report: Report) => [
    formatError(report.maxError),
    formatError(report.meanError),
    formatMismatches(report),
    ...[report.edges, ...(hasOutlines ? [report.outlines] : []), report.checks].map(String),
  ];
  printTable(
    [
      'name',
      'verdict',
      'max error',
      'mean error',
      'mismatches',
      'edges',
      ...(hasOutlines ? ['outlines'] : []),
      'checks',
    ],
    results.map((result) => [
      result.name,
      formatVerdict(result),
      ...(isFailure(result) ? Array(hasOutlines ? 6 : 5).fill('') : figures(result)),
    ]),
  );

  for (const report of reports) {
    const details = detailsOf(report);
    if (details.length > 0)
      console.log(plain(`\n${report.name}\n${details.join('\n').replace(/^/gm, '  ')}`));
  }
  console.log(plain(`\nRenderer: ${reports[0].renderer}`));
}
