import { throwIfStopped } from '../../glsl/passes/loop-budget.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';
import { type BufferDevice, inPass, type Run, startOf, uniformsAt } from './device.ts';
import { fetchBuffer } from './fetch-buffer.ts';
import { samplePixels } from './sample-pixels.ts';

/**
 * Runs passes of which some have a loop budget: those in `guarded`. A few cells go ahead to show that their loops end,
 * and all are looked at afterwards.
 */
export async function runGuarded(
  device: BufferDevice,
  run: Run,
  guarded: Map<string, ShaderSource>,
  signal?: AbortSignal,
): Promise<number> {
  const from = startOf(run);
  let ms = 0;
  for (const draws of stretchesOf(run.draws, device)) {
    const [[buffer, own]] = draws;
    const [pass, source] = [run.passes[buffer], guarded.get(buffer)];
    if (source) {
      const few = device.paint(
        { ...pass, uniforms: uniformsAt(pass, own, from) },
        samplePixels(run.to[buffer]),
        signal,
      );
      throwIfStopped(await few.catch((error) => Promise.reject(inPass(error, buffer))), source);
    }
    ms += await device.run({ ...run, draws, from }, signal);
    for (const [drawn] of draws) from[drawn] = run.to[drawn];
  }
  for (const [buffer, source] of guarded)
    throwIfStopped((await fetchBuffer(device, run.to[buffer], signal)).data, source);
  return ms;
}

/**
 * A page cannot end a draw, so every one is sampled. Node can, and each call to its browser is slow,
 * so there only the first two turns are, where most endless loops show, and then the rest as one.
 */
function stretchesOf(draws: Run['draws'], { endlessDraw }: BufferDevice): Run['draws'][] {
  const alone = draws.filter(([, own]) => endlessDraw === 'hangs' || Number(own.u_generation) <= 1);
  return [...alone.map((draw) => [draw]), draws.slice(alone.length)].filter(({ length }) => length > 0);
}
