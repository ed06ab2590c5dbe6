// What `verify` or `lint` is to check: the targets named, or else all that the working folder has.
import { resolve } from 'node:path';
import type { Job } from '../node/jobs/job.ts';
import { shownPath } from '../node/paths.ts';
import { CONFIG_FILE, findConfig, findSketchbook, findSketches, nameOf } from '../node/sketchbook.ts';
import { Problem } from '../problem.ts';
import { keyOf } from '../sketch/uniform-values.ts';
import type { StateFlags } from './flags.ts';

export interface JobFlags extends StateFlags {
  reference?: string;
  referenceCmd?: string;
  self?: boolean;
  config?: string;
  tolerance?: number;
  sweep?: number;
}

/** The file that was named, or else the nearest. */
export function configOf({ config = findConfig() }: JobFlags): string | undefined {
  return config && shownPath(resolve(config));
}

export async function jobsOf(targets: string[], flags: JobFlags): Promise<Job[]> {
  const { reference: file, referenceCmd: command } = flags;
  const reference = file !== undefined ? { file } : command !== undefined ? { command } : undefined;
  if (reference) {
    if (targets.length === 0) throw new Problem('usage', 'Name the shader to compare with this reference.');
    return targets.map((target) => withFlags({ target, reference }, flags));
  }

  const config = configOf(flags);
  const listed = config === undefined ? [] : (await import('../node/jobs/config.ts')).readConfig(config);
  const named = (target: string): Job[] => {
    const matches = listed.filter(
      (job) =>
        target === (job.name ?? nameOf(job.target)) ||
        resolve(target) === resolve(job.folder ?? '.', job.target),
    );
    return matches.length > 0 ? matches : [{ target }];
  };
  if (targets.length > 0) return targets.flatMap(named).map((job) => withFlags(job, flags));

  const sketchbook = flags.config === undefined ? findSketchbook() : undefined;
  const sketches = (sketchbook ? findSketches(sketchbook) : []).filter(
    ({ id }) => !listed.some(({ target }) => target === id),
  );
  const jobs = [...listed, ...sketches.map(({ id }) => ({ target: id }))];
  if (jobs.length === 0)
    throw new Problem(
      'usage',
      `There is nothing to check: no sketch in sketches/, and no ${CONFIG_FILE} here or above. Name a shader's file.`,
    );
  return jobs.map((job) => withFlags(job, flags));
}

/** Flags win over a config file. What they set stays fixed in a sweep. */
function withFlags(job: Job, flags: JobFlags): Job {
  const { size, seed, time, mouse, preset, stage, tolerance, sweep, set = {} } = flags;
  const given = Object.entries({ size, seed, time, mouse, preset, stage, tolerance, sweep }).filter(
    ([, value]) => value !== undefined,
  );
  const fixed = [...Object.keys(set).map(keyOf), ...given.map(([name]) => name)];
  const free = <T>(record: Readonly<Record<string, T>> = {}) =>
    Object.fromEntries(Object.entries(record).filter(([name]) => !fixed.includes(keyOf(name))));
  return {
    ...job,
    ...(flags.self && { reference: { self: true } }),
    ...Object.fromEntries(given),
    set: { ...free(job.set), ...set },
    ranges: free(job.ranges),
  };
}
