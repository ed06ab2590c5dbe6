import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import { prepareScene } from '../../core/scene.ts';
import { BACKENDS, type Backend } from '../../core/side.ts';
import { applyChoices } from '../../core/state/choices.ts';
import { type Bench, formatMs } from '../../core/timing/bench.ts';
import { unsetUniforms } from '../../sides/shader/scene-uniforms.ts';
import { isFailure, plain } from '../../tools/report/result.ts';
import { targetsIn } from '../node/files/stored.ts';
import { Session } from '../node/session.ts';
import { eachTarget, warn } from './each-target.ts';
import { addStateFlags, type StateFlags, wholeNumber } from './flags.ts';
import { printJson, printTable } from './output.ts';

interface BenchFlags extends StateFlags {
  backend?: Backend[];
  threads?: number;
  json?: boolean;
}

/** `ratio` is the speed against the target's first result. The GPU has no thread count of ours. */
type Result = Bench & { name: string; width: number; height: number; threads: number | null; ratio: number };

export function addBench(program: Command): void {
  const command = program
    .command('bench')
    .description('time each backend, one after the other')
    .argument(
      '[targets...]',
      'sketch ids, or files: sketches, shaders, drafts or exported PNGs (default: every sketch)',
    )
    .option(
      '--backend <name>',
      `${BACKENDS.join(', ')}; repeat for more (default: all that the target has)`,
      addBackend,
    )
    .option('--threads <n>', 'threads for the CPU (default: both one and all)', wholeNumber(1, 32))
    .option('--json', 'print one JSON object');
  addStateFlags(command).action(run);
}

function addBackend(text: string, earlier: Backend[] = []): Backend[] {
  const backend = BACKENDS.find((name) => name === text);
  if (!backend) throw new InvalidArgumentError(`Allowed choices are ${BACKENDS.join(', ')}.`);
  return [...new Set([...earlier, backend])];
}

async function run(targets: string[], flags: BenchFlags): Promise<void> {
  const session = new Session(flags);
  const threadCounts = flags.threads ? [flags.threads] : [...new Set([1, availableParallelism()])];

  const perTarget = await eachTarget(
    session,
    targets.flatMap(targetsIn),
    async ({ target, onProgress }) => {
      const scene = await prepareScene(target, applyChoices(target.info, flags));
      warn(target.id, unsetUniforms(scene));
      const backends =
        flags.backend ??
        BACKENDS.filter((name) =>
          name === 'cpu' ? target.reference : name === 'gpu' ? target.candidate : target.shader,
        );
      const runs = backends.flatMap((backend) =>
        (backend === 'gpu' || session.side(target, backend).hasOneThread ? [undefined] : threadCounts).map(
          (threads) => ({ backend, threads }),
        ),
      );
      const benches: Bench[] = [];
      for (const [done, { backend, threads }] of runs.entries()) {
        benches.push((await session.side(target, backend).bench?.(scene, threads)) as Bench);
        onProgress((done + 1) / runs.length);
      }
      const { width, height } = scene.state;
      return benches.map(
        (bench) =>
          ({
            name: target.id,
            width,
            height,
            threads: null,
            ...bench,
            ratio: benches[0].medianMs / bench.medianMs,
          }) as Result,
      );
    },
    { set: flags.set, needs: flags.backend?.filter((backend) => backend !== 'gpu') },
  );

  const results = perTarget.flat();
  if (flags.json) printJson(results);
  else printResults(results.filter((result): result is Result => !isFailure(result)));
}

function printResults(results: Result[]): void {
  if (results.length === 0) return;
  // A column that only some sketches have is left out when none here does.
  const extras = Object.entries({
    prepare: (result: Result) => result.prepareMs,
    step: (result: Result) => result.step?.medianMs,
  }).filter(([, msOf]) => results.some((result) => msOf(result) !== undefined));
  const rows = results.map((result) => [
    result.name,
    result.backend,
    String(result.threads ?? ''),
    formatMs(result.medianMs),
    formatMs(result.spreadMs),
    result.megapixelsPerSecond.toFixed(1),
    `${result.ratio.toFixed(2)}×`,
    ...(result.backend === 'gpu'
      ? [
          ...[result.compile, result.readBackTime].map((each) => (each ? formatMs(each.medianMs) : '')),
          result.clock,
        ]
      : [result.compileMs === undefined ? '' : formatMs(result.compileMs), '', 'wall']),
    ...extras.map(([, msOf]) => msOf(result)).map((ms) => (ms === undefined ? '' : formatMs(ms))),
  ]);
  printTable(
    [
      'name',
      'backend',
      'threads',
      'median',
      'spread',
      'Mpx/s',
      'ratio',
      'compile',
      'read-back',
      'clock',
      ...extras.map(([head]) => head),
    ],
    rows,
  );

  const gpu = results.find((result) => result.backend === 'gpu');
  if (gpu)
    console.log(
      plain(`\nRenderer: ${gpu.renderer}${gpu.software ? ' (software: the shader ran on the CPU)' : ''}`),
    );
}
