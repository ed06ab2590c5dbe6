// What a worker does, in a browser and in Node alike.
import { loopApi, tables } from './loop/worker-api.ts';
import { simdApi } from './simd/worker-api.ts';

export const workerApi = { ...simdApi(tables), ...loopApi };

export type WorkerApi = typeof workerApi;
