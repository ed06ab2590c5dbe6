// What `verify` or `lint` is to check: the targets named, or else all that the working folder has.

import { resolve } from 'node:path';
import { Problem } from '../../common/problem.ts';
import { keyOf } from '../../core/sketch/uniform-values.ts';
import { shownPath } from '../node/files/paths.ts';
import {
  CONFIG_FILE,
  findConfig,
  findSketchbook,
  findSketches,
  nameOf,
  type SketchFiles,
} from '../node/files/sketchbook.ts';
import { targetsIn } from '../node/files/stored.ts';
import type { VerifyRequest } from '../node/requests/request.ts';
import type { StateFlags } from './flags.ts';

export interface RequestFlags extends StateFlags {
  reference?: string;
  referenceCmd?: string;
  self?: boolean;
  config?: string;
  tolerance?: number;
  acceptRounding?: boolean;
  sweep?: number;
}

/** The file that was named, or else the nearest. */
export function configOf({ config = findConfig() }: RequestFlags): string | undefined {
  return config && shownPath(resolve(config));
}

/** `isWanted` chooses among the sketches that nobody named. */
export async function requestsOf(
  targets: string[],
  flags: RequestFlags,
  isWanted = (_: SketchFiles) => true,
): Promise<VerifyRequest[]> {
  const { reference: file, referenceCmd: command } = flags;
  const reference = file !== undefined ? { file } : command !== undefined ? { command } : undefined;
  if (reference) {
    if (targets.length === 0) throw new Problem('usage', 'Name the shader to compare with this reference.');
    return targets.flatMap(targetsIn).map((target) => withFlags({ target, reference }, flags));
  }

  const config = configOf(flags);
  const listed = config === undefined ? [] : (await import('../node/requests/config.ts')).readConfig(config);
  const named = (target: string): VerifyRequest[] => {
    const matches = listed.filter(
      (request) =>
        target === (request.name ?? nameOf(request.target)) ||
        resolve(target) === resolve(request.folder ?? '.', request.target),
    );
    return matches.length > 0 ? matches : targetsIn(target).map((each) => ({ target: each }));
  };
  if (targets.length > 0) return targets.flatMap(named).map((request) => withFlags(request, flags));

  const sketchbook = flags.config === undefined ? findSketchbook() : undefined;
  const sketches = (sketchbook ? findSketches(sketchbook).filter(isWanted) : []).filter(
    ({ id, sketch, shader }) =>
      !listed.some(
        ({ target, folder = '.' }) => target === id || (!sketch && resolve(folder, target) === shader),
      ),
  );
  const requests = [...listed, ...sketches.map(({ id }) => ({ target: id }))];
  if (requests.length === 0)
    throw new Problem(
      'usage',
      `There is nothing to check: no sketch in sketches/, and no ${config ? `"shaders" in ${config}` : `${CONFIG_FILE} here or above`}. Name a shader's file.`,
    );
  return requests.map((request) => withFlags(request, flags));
}

/** Flags win over a config file. What they set stays fixed in a sweep. */
function withFlags(request: VerifyRequest, flags: RequestFlags): VerifyRequest {
  const { size, seed, time, frame, mouse, preset, stage, tolerance, sweep, set = {} } = flags;
  const given = Object.entries({ size, seed, time, frame, mouse, preset, stage, tolerance, sweep }).filter(
    ([, value]) => value !== undefined,
  );
  const fixed = [...Object.keys(set).map(keyOf), ...given.map(([name]) => name)];
  const free = <T>(record: Readonly<Record<string, T>> = {}) =>
    Object.fromEntries(Object.entries(record).filter(([name]) => !fixed.includes(keyOf(name))));
  return {
    ...request,
    ...((time ?? frame) !== undefined && { time: undefined, frame: undefined }),
    ...(flags.self && { reference: { self: true } }),
    ...(flags.acceptRounding && { acceptRounding: true }),
    ...Object.fromEntries(given),
    set: { ...free(request.set), ...set },
    ranges: free(request.ranges),
  };
}
