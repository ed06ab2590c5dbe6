import { expose } from 'comlink';
import { workerApi } from '../../src/render/worker-api.ts';

expose(workerApi);
