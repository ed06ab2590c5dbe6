import { type MessagePort, parentPort } from 'node:worker_threads';
import { constants, deflateRawSync } from 'node:zlib';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Band, Deflater } from '../../../tools/export/png/band.ts';
import { workerApi } from '../../worker-api.ts';

/** Twice as fast as the one that a page has. */
const deflate: Deflater = (bytes) => [
  deflateRawSync(bytes, { level: 3, finishFlush: constants.Z_SYNC_FLUSH }),
];

const api = { ...workerApi, packBand: (band: Band) => workerApi.packBand(band, deflate) };
expose(api, nodeEndpoint(parentPort as MessagePort));
