import type { Engine } from '../render/engine.ts';
import { atStage, type Scene } from '../render/painter.ts';
import { errorBetween } from './scan.ts';
import { asCompared } from './shown.ts';

/** Both sides' RGBA at one pixel. For a stage it is scaled to 0..1, with alpha 0 if the pixel never marks it. */
export interface Reading {
  /** Missing for the picture itself. */
  stage?: string;
  reference: number[];
  candidate: number[];
  differs: boolean;
}

/** Every stage at one pixel, in the order declared, and last the picture. */
export async function inspect(
  engine: Engine,
  scene: Scene,
  x: number,
  y: number,
  tolerance: number,
  signal?: AbortSignal,
): Promise<Reading[]> {
  // A whole 2×2 quad, so that a shader's derivatives are those of the full picture.
  const quad = { x: x & ~1, y: y & ~1, width: 2, height: 2 };
  const at = ((y & 1) * 2 + (x & 1)) * 4;
  // A side that is worked on alone stands for both.
  const { idle } = scene.twins;
  const sides = [idle?.cpu ? 'gpu' : 'cpu', idle?.gpu ? 'cpu' : 'gpu'] as const;

  const read = async (stage: string | undefined): Promise<Reading> => {
    const shown = atStage(scene, stage);
    const quads = await Promise.all(
      sides.map((side) => asCompared(shown, engine.painter(side, shown)).paint(quad, signal)),
    );
    const [reference, candidate] = quads.map((values) => [...values.subarray(at, at + 4)]);
    return { stage, reference, candidate, differs: !(errorBetween(reference, 0, candidate, 0) <= tolerance) };
  };
  return Promise.all([...Object.keys(scene.twins.info.stages), undefined].map(read));
}
