import { type MessagePort, parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { workerApi } from '../../worker-api.ts';

expose(workerApi, nodeEndpoint(parentPort as MessagePort));
