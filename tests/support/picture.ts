import { wholeOf } from '../../src/core/region.ts';
import type { Choices } from '../../src/core/state/choices.ts';
import type { Session } from '../../src/hosts/node/session.ts';
import { painterOf } from './painter.ts';
import { sceneOf } from './session.ts';

/** Paints a sketch on the CPU. `at` reads a pixel, and `sample` asks for any points, between pixels or outside. */
export async function pictureOf(session: Session, id: string, choices: Choices = {}) {
  const scene = await sceneOf(session, id, choices);
  const painter = painterOf(session, 'cpu', scene);
  const values = await painter.paint(wholeOf(scene.state));
  return {
    // biome-ignore lint/suspicious/noExplicitAny: each sketch prepares its own values.
    u: scene.inputs as Record<string, any>,
    at: (x: number, y: number, channel = 0) => values[4 * (y * scene.state.width + x) + channel],
    sample: (points: number[][]) => painter.sample(Float64Array.from(points.flat())),
  };
}

export const range = (count: number) => Array.from({ length: count }, (_, i) => i);

export const largestGap = (a: ArrayLike<number>, b: ArrayLike<number>) =>
  range(a.length).reduce((most, i) => Math.max(most, Math.abs(a[i] - b[i])), 0);
