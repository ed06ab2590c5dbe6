import { turnsOf } from '../../src/core/buffers.ts';
import { type SideRole, sideOf } from '../../src/core/pair.ts';
import type { Scene } from '../../src/core/scene.ts';
import type { Side } from '../../src/core/side.ts';
import type { Timing } from '../../src/core/timing/measure.ts';
import { runtime } from './runtime.ts';

/** The time that stands beside a picture: a loop on all threads, or a shader's draw, with the buffers of its frame. */
export async function timePicture(
  scene: Scene,
  role: SideRole,
  signal: AbortSignal,
): Promise<Timing | undefined> {
  const side: Side = sideOf(scene.pair, role);
  const time = async (stop: AbortSignal) =>
    side.timePicture?.(scene, stop) ?? side.bench?.(scene, undefined, stop);
  const timing = await runtime.scheduler.alone(time, signal);
  const step = turnsOf(scene) === 'steps' ? undefined : timing?.step;
  if (!timing || !step) return timing;
  return { ...timing, medianMs: timing.medianMs + step.medianMs, spreadMs: timing.spreadMs + step.spreadMs };
}
