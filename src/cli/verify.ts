import { type Command, InvalidArgumentError } from 'commander';
import { Session } from '../node/session.ts';
import { sweepStates } from '../parity/sweep.ts';
import { formatError, type Outcome, passes } from '../parity/verdict.ts';
import { type Report, verify } from '../parity/verify.ts';
import { parseNumber } from '../sketch/values.ts';
import { eachTarget, type Failure, isFailure } from './each-target.ts';
import { addStateFlags, flagsOf, quoted, type StateFlags, wholeNumber } from './flags.ts';
import { plain, printJson, printTable } from './output.ts';

interface VerifyFlags extends StateFlags {
  tolerance?: number;
  sweep?: number;
  json?: boolean;
}

/** With the command that checks the reported state again. */
type Result = Report & { command: string };

const EXIT_STATUS: readonly [Outcome, number][] = [
  ['error', 2],
  ['mismatch', 1],
  ['inconclusive', 3],
];
const MARKS: Record<Outcome, string> = {
  exact: '=',
  match: '✓',
  mismatch: '✗',
  inconclusive: '?',
  error: '!',
};

export function addVerify(program: Command): void {
  const command = program
    .command('verify')
    .description('check that shaders agree with their CPU twins')
    .argument('[targets...]', 'sketch ids or files (default: every sketch)')
    .option('--sweep <n>', 'also try n seeded random states, and every stage', wholeNumber(0, 100_000))
    .option(
      '--tolerance <t>',
      'the largest error in a channel, such as 0.004 or 1/255 (default: 1/512)',
      parseTolerance,
    )
    .option('--json', 'print one JSON object')
    .addHelpText('after', '\nExit status: 0 exact or match, 1 mismatch, 2 error, 3 inconclusive.');
  addStateFlags(command).action(run);
}

function parseTolerance(text: string): number {
  const [top, bottom = 1, ...rest] = text.split('/').map(parseNumber);
  const value = top / bottom;
  if (rest.length === 0 && value >= 0 && value < 1) return value;
  throw new InvalidArgumentError(
    'Colours run from 0 to 1, so it takes a number from 0 to under 1, such as 0.004 or 1/255.',
  );
}

async function run(targets: string[], flags: VerifyFlags): Promise<void> {
  const session = new Session(flags);
  const { tolerance, driver } = flags;
  const results = await eachTarget(
    session,
    targets,
    async ({ twins, target, onProgress }): Promise<Result> => {
      const report = await verify(session, twins, sweepStates(twins.info, flags, flags.sweep ?? 0), {
        tolerance,
        onProgress,
      });
      const words = ['diptych', 'verify', target, ...flagsOf(report.state)];
      if (tolerance !== undefined) words.push('--tolerance', String(tolerance));
      if (driver !== 'auto') words.push('--driver', driver);
      return { ...report, command: words.map(quoted).join(' ') };
    },
  );

  if (flags.json) printJson(results);
  else printResults(results);
  process.exitCode =
    EXIT_STATUS.find(([outcome]) => results.some(({ verdict }) => verdict === outcome))?.[1] ?? 0;
}

function printResults(results: (Result | Failure)[]): void {
  const reports = results.filter((result): result is Result => !isFailure(result));
  if (reports.length === 0) return;

  const figures = (report: Result) => [
    formatError(report.maxError),
    formatError(report.meanError),
    ...[report.mismatches, report.edges, report.checks].map(String),
  ];
  printTable(
    ['name', 'verdict', 'max error', 'mean error', 'mismatches', 'edges', 'checks'],
    results.map((result) => [
      result.name,
      `${MARKS[result.verdict]} ${result.verdict}`,
      ...(isFailure(result) ? Array(5).fill('') : figures(result)),
    ]),
  );

  for (const {
    name,
    verdict,
    findings,
    checks,
    failures,
    command,
    tolerance,
    toleranceWhy,
    drift,
  } of reports) {
    const notes = findings.map(({ kind, message }) => `${kind}: ${message}`);
    if (toleranceWhy) notes.push(`Its tolerance is ${formatError(tolerance)}. ${toleranceWhy}`);
    if (drift !== undefined)
      notes.push(
        `The step is compared from a shared state. Running free, the grids drift apart by up to ${formatError(drift)}.`,
      );
    if (!passes(verdict) && checks > 1)
      notes.push(`${failures} of ${checks} checks failed. To see this one: ${command}`);
    if (notes.length > 0) console.log(plain(`\n${name}\n${notes.join('\n').replace(/^/gm, '  ')}`));
  }
  console.log(plain(`\nRenderer: ${reports[0].renderer}`));
}
