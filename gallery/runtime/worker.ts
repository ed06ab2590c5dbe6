import { expose } from 'comlink';
import { workerApi } from '../../src/hosts/worker-api.ts';

expose(workerApi);
