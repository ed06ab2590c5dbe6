import { type Log, REPORTER } from '../../core/script.ts';

/** A run that reports more than this is known by its start. */
const LONGEST_LOG = 2 ** 19;

/** Listens to instrumented code. The function that it returns gives what has been reported since its last call, until more is. */
export function startRecording(): () => Log {
  const log = new Float64Array(LONGEST_LOG);
  let length = 0;
  Reflect.set(globalThis, REPORTER, (report: number, value: unknown) => {
    if (length === LONGEST_LOG) return value;
    const isNumber = typeof value === 'number' || typeof value === 'boolean';
    // Whatever is no number is logged under the complement of its index.
    log[length++] = isNumber ? report : ~report;
    log[length++] = isNumber ? Number(value) : 0;
    return value;
  });
  return () => {
    const taken = log.subarray(0, length);
    length = 0;
    return taken;
  };
}
