// Edited code, and a link's, runs in workers of a frame that has no origin and may fetch nothing.
// Workers inherit both, so they cannot reach the page, its store or the network, and no header is needed.

import bundle from 'virtual:diptych/library-bundle';
import type { Engine } from '../../src/sides/engine.ts';
import type { LoopApi } from '../../src/sides/loop/worker-api.ts';
import { Pool, type RunOptions, type Spawn, type Thread } from '../../src/sides/workers/pool.ts';
import { locateInModule } from '../../src/tools/drafts/module.ts';
import { type Runtime, runtimeOn, THREADS } from '../runtime/runtime.ts';

const LIMIT_MS = 3000;

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data: blob:; worker-src blob:";

/** Is sent the workers' script, and then for each worker a port for its calls and a port that tells of its start and stops it. */
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
let script;
onmessage = ({ source, data, ports: [calls, control] }) => {
  if (source !== parent) return;
  if (!calls) return (script = URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
  const worker = new Worker(script);
  worker.postMessage(null, [calls]);
  worker.onerror = (event) => (event.preventDefault(), control.postMessage({ crash: event.message ?? 'A worker did not start.' }));
  worker.addEventListener('message', () => control.postMessage({}), { once: true });
  control.onmessage = () => (worker.terminate(), control.close());
};
</script>`;

class SandboxPool extends Pool<LoopApi> {
  override run<T>(work: (thread: Thread<LoopApi>) => Promise<T>, options?: RunOptions): Promise<T> {
    return super.run(work, options).catch((error) => Promise.reject(locateInModule(error, bundle)));
  }
}

/** One for each draft that is open, so that no stranger's code outlives its page or meets another's. */
export function openSandbox(): { runtime: Runtime; close(): void } {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, title: 'Sandbox' });
  frame.srcdoc = FRAME;
  frame.setAttribute('sandbox', 'allow-scripts');
  const send = (data: unknown, ...ports: MessagePort[]) => frame.contentWindow?.postMessage(data, '*', ports);
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve, { once: true }));
  const ready = loaded.then(() => send(bundle.worker));
  document.body.append(frame);

  const spawn: Spawn = (onCrash) => {
    const [calls, control] = [new MessageChannel(), new MessageChannel()];
    ready.then(() => send(null, calls.port2, control.port2));
    // A busy device is slow to start a worker, which must not pass for an endless loop.
    const started = new Promise<void>((resolve) => {
      control.port1.onmessage = ({ data }) => ('crash' in data ? onCrash(new Error(data.crash)) : resolve());
    });
    const stop = () => {
      control.port1.postMessage(null);
      control.port1.close();
      calls.port1.close();
    };
    return { endpoint: calls.port1, stop, started };
  };
  const runtime = runtimeOn(new SandboxPool(spawn, THREADS, LIMIT_MS));
  const close = () => {
    runtime.engine.close();
    frame.remove();
  };
  return { runtime, close };
}

/** Does one job in a sandbox of its own. */
export function inSandbox<T>(job: (engine: Engine) => Promise<T>): Promise<T> {
  const { runtime, close } = openSandbox();
  return job(runtime.engine).finally(close);
}
