// One target to verify, whether flags, a config file or a test asked for it.

import { resolve } from 'node:path';
import type { Finding } from '../../../common/problem.ts';
import { sideOf } from '../../../core/pair.ts';
import type { Choices } from '../../../core/state/choices.ts';
import { SETTINGS } from '../../../core/state/state.ts';
import type { Engine } from '../../../sides/engine.ts';
import { sweepStates } from '../../../tools/verify/sweep.ts';
import { type Report, type VerifyOptions, verify } from '../../../tools/verify/verify.ts';
import { shownPath } from '../files/paths.ts';
import type { Target } from '../load/references.ts';
import type { TargetOptions } from '../load/target.ts';
import type { Driver } from '../remote/browser.ts';
import { commandLine } from './command-line.ts';

export interface VerifyRequest extends TargetOptions, Omit<Choices, 'set'> {
  target: string;
  tolerance?: number;
  acceptRounding?: boolean;
  sweep?: number;
}

const NOT_SWEPT: Finding = {
  kind: 'not-swept',
  message: 'A picture shows one state, so only that one was checked.',
};

export async function runRequest(
  engine: Engine,
  target: Target,
  request: VerifyRequest,
  options: VerifyOptions,
): Promise<Report> {
  const reference = sideOf(target, 'reference');
  const sweep = reference.showsOneState ? 0 : (request.sweep ?? target.sweep);
  const states = sweepStates(target.info, request, sweep);
  try {
    const report = await verify(engine, target, states, {
      ...options,
      tolerance: request.tolerance,
      acceptRounding: request.acceptRounding,
      areSpotChecks: sweep === undefined,
    });
    await reference.finish?.();
    if (request.sweep && !sweep) report.findings.push(NOT_SWEPT);
    report.findings.push(...(target.files?.notes ?? []));
    return report;
  } finally {
    reference.stop?.();
  }
}

/** The command that checks one state of a request, with no need of a config file. */
export function commandOf(
  request: VerifyRequest,
  state: Choices,
  driver: Driver = 'auto',
): string | undefined {
  const { target, reference, tolerance, text, inMemory = {}, folder = '.' } = request;
  if (text !== undefined || Object.keys(inMemory).length > 0 || (reference && 'pixel' in reference))
    return undefined;
  const flags = {
    reference: reference && 'file' in reference ? reference.file : undefined,
    'reference-cmd': reference && 'command' in reference ? reference.command : undefined,
    ...Object.fromEntries([...SETTINGS, 'preset' as const].map((name) => [name, state[name]])),
    tolerance: tolerance?.toString(),
    driver: driver === 'auto' ? undefined : driver,
  };
  const words = [
    ...(reference && 'self' in reference ? ['--self'] : []),
    ...(request.acceptRounding ? ['--accept-rounding'] : []),
    ...Object.entries(flags).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, value])),
    ...Object.entries(state.set ?? {}).flatMap(([name, value]) => ['--set', `${name}=${value}`]),
  ];
  const command = ['npx', 'diptych', 'verify', target.replace(/^-/, './-'), ...words];
  return commandLine(command, shownPath(resolve(folder)));
}
