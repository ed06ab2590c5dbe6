import { expose } from 'comlink';
import { workerApi } from '../../src/sides/worker-api.ts';

expose(workerApi);
