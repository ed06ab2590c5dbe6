import { expose } from 'comlink';
import { workerApi } from '../../src/hosts/worker-api.ts';
import { scanTile } from './scan-tile.ts';

expose({ ...workerApi, scanTile });
