import { expose } from 'comlink';
import { workerApi } from '../../src/render/cpu/worker-api.ts';

expose(workerApi);
