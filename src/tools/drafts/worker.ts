// A pool's worker inside the sandbox. It speaks to the page over a port, past the frame that started it.
import { expose } from 'comlink';
import { loopApi } from '../../sides/loop/worker-api.ts';

addEventListener('message', ({ ports: [port] }) => expose(loopApi, port), { once: true });
postMessage('started');
