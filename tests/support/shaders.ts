import { join } from 'node:path';
import { wholeOf } from '../../src/core/region.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { applyChoices } from '../../src/core/state/choices.ts';
import { locate } from '../../src/hosts/node/load/locate.ts';
import { runRequest, type VerifyRequest } from '../../src/hosts/node/requests/request.ts';
import type { Session } from '../../src/hosts/node/session.ts';
import { folderWith } from './files.ts';
import { painterOf } from './painter.ts';

/** Writes the files, and makes a job of the first. */
export function jobWith(
  files: Record<string, string | Uint8Array>,
  fields: Partial<VerifyRequest> = {},
): VerifyRequest {
  const folder = folderWith(files);
  return { target: join(folder, Object.keys(files)[0]), folder, size: '24x16', ...fields };
}

export async function verifyJob(session: Session, job: VerifyRequest) {
  const twins = await session.load(job.target, job);
  return runRequest(session, twins, job, {}).catch((error) => {
    throw locate(error, twins.origin);
  });
}

export async function sceneFor(session: Session, job: VerifyRequest) {
  const twins = await session.load(job.target, job);
  return prepareScene(twins, applyChoices(twins.info, job));
}

export async function paintJob(session: Session, job: VerifyRequest) {
  const scene = await sceneFor(session, job);
  return painterOf(session, 'gpu', scene).paint(wholeOf(scene.state));
}

/** The finding behind a rejection. */
export const findingFrom = (promise: Promise<unknown>) =>
  promise.then(
    (value) => ({ message: `Nothing was thrown: ${JSON.stringify(value)}` }),
    (error) => error.finding ?? error,
  );

/** The scene of a shader file with this text. */
export const sceneWith = (session: Session, text: string, fields: Partial<VerifyRequest> = {}) =>
  sceneFor(session, jobWith({ 'test.frag': text }, fields));
