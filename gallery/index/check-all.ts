import { messageOf, Untrusted } from '../../src/common/problem.ts';
import { check } from '../../src/core/parity/check.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { defaultState } from '../../src/core/state/state.ts';
import { NoGpu } from '../../src/sides/shader/device.ts';
import type { Entry } from '../../src/tools/catalogue/catalogue.ts';
import { loadSketch, patterns } from '../common/catalogue.ts';
import { runtime } from '../runtime/runtime.ts';
import { timePicture } from '../runtime/time-picture.ts';
import { type Check, type Checks, isTimed } from './checks.ts';

/** Checks each sketch in its default state. The verdicts come first, since the times take far longer. */
export async function checkAll(checks: Checks, signal: AbortSignal): Promise<void> {
  const { engine, device, scheduler } = runtime;
  const all = patterns.value;
  checks.device.value = await device.info();

  const sceneOf = async (entry: Entry) => {
    const pair = engine.pair(await loadSketch(entry));
    return prepareScene(pair, defaultState(pair.info), signal);
  };
  const record = async (entry: Entry, work: () => Promise<Check>) => {
    try {
      checks.set(entry, await work());
    } catch (error) {
      if (signal.aborted) return;
      // A GPU that fails is no fault of a sketch's, and takes away no verdict that it has.
      if (error instanceof Untrusted || error instanceof NoGpu) checks.problem.value = error.message;
      else checks.set(entry, { status: 'error', message: messageOf(error) });
    }
  };

  for (const entry of all) {
    if (signal.aborted) return;
    checks.set(entry, { status: entry.missing ? 'not ported yet' : 'checking' });
    if (entry.missing) continue;
    await record(entry, async () => {
      const compare = async () => check(await sceneOf(entry), { signal });
      const { verdict, doubt, maxError } = await scheduler.busy(compare);
      return { status: verdict, maxError, message: doubt };
    });
    if (checks.of(entry)?.status === 'checking') checks.set(entry, { status: 'unchecked' });
  }

  for (const entry of all) {
    const found = checks.of(entry);
    if (signal.aborted || !found || !isTimed(found)) continue;
    await record(entry, async () => {
      const scene = await sceneOf(entry);
      const cpuMs = (await timePicture(scene, 'reference', signal))?.medianMs;
      const gpuMs = (await timePicture(scene, 'candidate', signal))?.medianMs;
      return {
        ...found,
        cpuMs,
        gpuMs,
        withoutSteps: scene.pair.info.buffers?.turns === 'steps' || undefined,
      };
    });
  }
}
