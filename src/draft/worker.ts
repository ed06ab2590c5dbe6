// A pool's worker inside the sandbox. It speaks to the page over a port, past the frame that started it.
import { expose } from 'comlink';
import { workerApi } from '../render/cpu/worker-api.ts';

addEventListener('message', ({ ports: [port] }) => expose(workerApi, port), { once: true });
