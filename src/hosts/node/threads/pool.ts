import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { LoopApi } from '../../../sides/loop/worker-api.ts';
import type { SimdApi } from '../../../sides/simd/worker-api.ts';
import { Pool, type Spawn } from '../../../sides/workers/pool.ts';
import { ownPath } from '../files/paths.ts';

const spawn: Spawn = (onCrash) => {
  // What a sketch prints must not end up inside --json.
  const worker = new Worker(ownPath('dist/node/worker.js'), { stdout: true, execArgv: [] });
  worker.stdout.on('data', (text) => process.stderr.write(text));
  worker.on('error', onCrash);
  worker.on('exit', (status) => onCrash(new Error(`Its thread ended, with status ${status}.`)));
  return { endpoint: nodeEndpoint(worker), stop: () => void worker.terminate() };
};

export const createPool = (threads = availableParallelism(), limitMs?: number): Pool<LoopApi & SimdApi> =>
  new Pool(spawn, threads, limitMs);
