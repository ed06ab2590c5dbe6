import { join } from 'node:path';
import { type Job, runJob } from '../../src/node/jobs/job.ts';
import { locate } from '../../src/node/load/locate.ts';
import type { Session } from '../../src/node/session.ts';
import { wholeOf } from '../../src/render/region.ts';
import { applyChoices } from '../../src/sketch/choices.ts';
import { folderWith } from './files.ts';

/** Writes the files, and makes a job of the first. */
export function jobWith(files: Record<string, string | Uint8Array>, fields: Partial<Job> = {}): Job {
  const folder = folderWith(files);
  return { target: join(folder, Object.keys(files)[0]), folder, size: '24x16', ...fields };
}

export async function verifyJob(session: Session, job: Job) {
  const twins = await session.load(job.target, job);
  return runJob(session, twins, job, {}).catch((error) => {
    throw locate(error, twins.origin);
  });
}

export async function paintJob(session: Session, job: Job) {
  const twins = await session.load(job.target, job);
  const scene = await session.scene(twins, applyChoices(twins.info, job));
  return session.gpu(scene).paint(wholeOf(scene.state));
}

/** The finding behind a rejection. */
export const findingFrom = (promise: Promise<unknown>) =>
  promise.then(
    (value) => ({ message: `Nothing was thrown: ${JSON.stringify(value)}` }),
    (error) => error.finding ?? error,
  );

/** The scene of a shader file with this text. */
export async function sceneWith(session: Session, text: string, fields: Partial<Job> = {}) {
  const job = jobWith({ 'test.frag': text }, fields);
  const twins = await session.load(job.target, job);
  return session.scene(twins, applyChoices(twins.info, job));
}
