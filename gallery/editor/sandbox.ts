import bundle from 'virtual:diptych/library-bundle';
import type { Engine } from '../../src/sides/engine.ts';
import { openSandbox as openFrame } from '../../src/sides/workers/sandbox.ts';
import { SandboxPool } from '../../src/tools/drafts/sandbox-pool.ts';
import { type Runtime, runtimeOn, THREADS } from '../runtime/runtime.ts';

const LIMIT_MS = 3000;

interface Sandbox {
  runtime: Runtime;
  close(): void;
}

/** It has run nothing yet. */
let next: Sandbox | undefined;

/** Starts p5 in the sandbox that the next draft will get. */
export function warmUpP5(): void {
  next ??= newSandbox();
  next.runtime.p5.warmUp();
}

/** One for each draft that is open, so that no stranger's code outlives its page or meets another's. */
export function openSandbox(): Sandbox {
  const sandbox = next ?? newSandbox();
  next = undefined;
  return sandbox;
}

function newSandbox(): Sandbox {
  const frame = openFrame(bundle.worker);
  const runtime = runtimeOn(new SandboxPool(bundle, frame.spawn, THREADS, LIMIT_MS));
  const close = () => {
    runtime.engine.close();
    runtime.p5.close();
    frame.close();
  };
  return { runtime, close };
}

/** Does one job in a sandbox of its own. */
export function inSandbox<T>(job: (engine: Engine) => Promise<T>): Promise<T> {
  const { runtime, close } = openSandbox();
  return job(runtime.engine).finally(close);
}
