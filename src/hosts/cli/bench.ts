import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import { BACKENDS, type Backend } from '../../core/painter.ts';
import { applyChoices } from '../../core/state/choices.ts';
import { type Bench, benchCpu, benchGpu, benchSimd, formatMs } from '../../core/timing/bench.ts';
import { unsetUniforms } from '../../sides/shader/scene-uniforms.ts';
import { isFailure, plain } from '../../tools/report/result.ts';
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
    .argument('[targets...]', 'sketch ids, sketch files or shader files (default: every sketch)')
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
    targets,
    async ({ twins, onProgress }) => {
      const scene = await session.scene(twins, applyChoices(twins.info, flags));
      warn(twins.id, unsetUniforms(scene));
      const runs = (flags.backend ?? (twins.info.isBare ? (['simd', 'gpu'] as const) : BACKENDS)).flatMap(
        (backend): (() => Promise<Bench>)[] =>
          backend === 'gpu'
            ? [() => benchGpu(session, scene)]
            : threadCounts.map(
                (threads) => () => (backend === 'cpu' ? benchCpu : benchSimd)(session, scene, threads),
              ),
      );
      const benches: Bench[] = [];
      for (const next of runs) onProgress(benches.push(await next()) / runs.length);
      const { width, height } = scene.state;
      return benches.map(
        (bench) =>
          ({
            name: twins.id,
            width,
            height,
            threads: null,
            ...bench,
            ratio: benches[0].medianMs / bench.medianMs,
          }) as Result,
      );
    },
    { set: flags.set },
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
      ? [formatMs(result.compile.medianMs), formatMs(result.readBackTime.medianMs), result.clock]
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
