import { type Log, REPORTER } from '../../core/script.ts';

/** A run that reports more than this is known by its start. */
const LONGEST_LOG = 2 ** 19;

/** Listens to instrumented code. The function that it returns gives what has been reported since its last call. */
export function startRecording(): () => Log {
  let log: number[] = [];
  Reflect.set(globalThis, REPORTER, (report: number, value: unknown) => {
    const isNumber = typeof value === 'number' || typeof value === 'boolean';
    // Whatever is no number is logged under the complement of its index.
    if (log.length < LONGEST_LOG) log.push(isNumber ? report : ~report, isNumber ? Number(value) : 0);
    return value;
  });
  return () => {
    const taken = Float64Array.from(log);
    log = [];
    return taken;
  };
}
