// The page through which Node reaches the sandbox in which a stranger's loop runs.
import { type Remote, wrap } from 'comlink';
import { onDemand } from '../../../common/on-demand.ts';
import type { Scene } from '../../../core/scene.ts';
import { LoopBuffers } from '../../../sides/loop/buffers.ts';
import { loopSide } from '../../../sides/loop/side.ts';
import { inlineApi } from '../../../sides/loop/tiers.ts';
import type { LoopApi } from '../../../sides/loop/worker-api.ts';
import { answerCalls, postBytes } from '../../../sides/workers/page-calls.ts';
import { Pool } from '../../../sides/workers/pool.ts';
import { openSandbox, type Sandbox } from '../../../sides/workers/sandbox.ts';
import { withBulk, withoutBulk } from './bulk.ts';

interface Worker {
  api: Remote<LoopApi>;
  stop(): void;
  crashed: Promise<never>;
}

let sandbox: Sandbox;
const workers = new Map<number, Worker>();
/** The long arrays of each worker's next call, or of its last answer. */
const held = new Map<number, Float32Array[]>();

const argumentsOf = (id: number, rest: unknown) => withBulk(rest, held.get(id) ?? []) as unknown[];

const calls = {
  async open(script: string) {
    sandbox = openSandbox(script);
  },
  async start(id: number) {
    let crash: (error: Error) => void;
    const crashed = new Promise<never>((_, reject) => (crash = reject));
    // Its stack is this page's, and must not be taken for a line of the sketch.
    const { endpoint, stop, started } = sandbox.spawn((error) => crash(Object.assign(error, { stack: '' })));
    workers.set(id, { api: wrap(endpoint), stop, crashed });
    await Promise.race([started, crashed]);
  },
  async stop(id: number) {
    workers.get(id)?.stop();
    workers.delete(id);
    held.delete(id);
  },

  async take(id: number, index: number, url: string) {
    const array = new Float32Array(await (await fetch(url)).arrayBuffer());
    held.set(id, [...(held.get(id) ?? []).slice(0, index), array]);
  },
  async ask(id: number, name: keyof LoopApi, given: unknown) {
    const [{ api, crashed }, args] = [workers.get(id) as Worker, argumentsOf(id, given)];
    const [rest, bulk] = withoutBulk(await Promise.race([Reflect.apply(api[name], api, args), crashed]));
    held.set(id, bulk);
    return { rest, lengths: bulk.map(({ length }) => length) };
  },
  post: (id: number, index: number, url: string) => postBytes(url, held.get(id)?.[index] as Float32Array),

  /** Here, so that the pixels' way to Node is no part of the time. */
  async bench(id: number, given: unknown) {
    const [module, scene, threads] = argumentsOf(id, given) as [string, Scene, number];
    held.delete(id);
    const pool = new Pool<LoopApi>(sandbox.spawn, threads);
    try {
      const buffers = onDemand(async () => new LoopBuffers(pool, () => {}));
      return await loopSide(pool, buffers, inlineApi.inline, module).bench?.(scene);
    } finally {
      pool.close();
    }
  },
};

export type SandboxCalls = typeof calls;

answerCalls(calls);
