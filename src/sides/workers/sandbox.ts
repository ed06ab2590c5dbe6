// Code that may be a stranger's runs in workers of a frame that has no origin and may fetch nothing.
// Workers inherit both, so they cannot reach the page, its store or the network, and no header is needed.
import type { Spawn } from './pool.ts';

export interface Sandbox {
  spawn: Spawn;
  close(): void;
}

/** p5.strands compiles its shaders with `new Function`, and p5 reads a project's own files with `fetch`. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data: blob:; connect-src data: blob:; worker-src blob:";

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

/** `script` is a classic script that serves calls over the first port that it is sent, and then posts a message. */
export function openSandbox(script: string | Promise<string>): Sandbox {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, title: 'Sandbox' });
  frame.srcdoc = FRAME;
  frame.setAttribute('sandbox', 'allow-scripts');
  const send = (data: unknown, ...ports: MessagePort[]) => frame.contentWindow?.postMessage(data, '*', ports);
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve, { once: true }));
  const ready = Promise.all([script, loaded]).then(([text]) => send(text));
  document.body.append(frame);

  const spawn: Spawn = (onCrash) => {
    const [calls, control] = [new MessageChannel(), new MessageChannel()];
    ready.then(() => send(null, calls.port2, control.port2), onCrash);
    // A busy device is slow to start a worker, which must not pass for an endless loop.
    const started = new Promise<void>((resolve) => {
      control.port1.onmessage = ({ data }) => ('crash' in data ? onCrash(new Error(data.crash)) : resolve());
    });
    const stop = () => {
      control.port1.postMessage(null);
      control.port1.close();
      calls.port1.close();
    };
    return { endpoint: calls.port1, stop, started, isRemote: true };
  };
  return { spawn, close: () => frame.remove() };
}
