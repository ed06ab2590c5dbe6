import type { Painter } from '../../core/painter.ts';
import { compare, paintBoth } from '../../core/parity/compare.ts';
import type { Painters } from '../../core/parity/edges.ts';
import { scan } from '../../core/parity/scan.ts';
import type { Spot } from '../../core/parity/verdict.ts';
import type { Region } from '../../core/region.ts';
import type { Point } from '../../core/sketch/params.ts';
import type { Size } from '../../core/state/state.ts';
import type { ShaderSource } from '../../glsl/source/source.ts';

/** A mismatch under investigation. */
export interface Case {
  sides: Painters;
  /** The sides of each stage, in the order declared. */
  stages: [name: string, sides: Painters][];
  size: Size;
  tolerance: number;
  worst: Spot;
  /** Some mismatching pixels from all over the picture, that rounding does not account for. */
  wrong: Point[];
  signal?: AbortSignal;
}

export interface ShaderCase extends Case {
  shader: ShaderSource;
  /** The candidate, with another text for its shader. */
  withShader(shader: ShaderSource): Painter;
}

/** A square round the worst pixel, for trying a guess cheaply. */
export function windowOf({ size, worst }: Pick<Case, 'size' | 'worst'>, side: number): Region {
  const start = (at: number, length: number) => Math.max(0, Math.min(at - side / 2, length - side + 1)) & ~1;
  const [x, y] = [start(worst.x, size.width), start(worst.y, size.height)];
  return { x, y, width: Math.min(side, size.width - x), height: Math.min(side, size.height - y) };
}

/** Both sides in that square, and its pixels that are over tolerance. */
export async function paintWindow(inHand: Case, side: number) {
  const painted = await paintBoth(inHand.sides, windowOf(inHand, side), inHand.signal);
  return { ...painted, wrong: scan(painted.reference, painted.candidate, inHand.tolerance).suspects };
}

/** The colours at the centres of any pixels. */
export async function coloursAt(painter: Painter, pixels: readonly Point[], signal?: AbortSignal) {
  const centres = new Float64Array(pixels.length * 2).map((_, at) => pixels[at >> 1][at & 1] + 0.5);
  if (painter.sample) return painter.sample(centres, signal);
  const colours = new Float32Array(pixels.length * 4);
  for (const [index, [x, y]] of pixels.entries())
    colours.set(await painter.paint({ x, y, width: 1, height: 1 }, signal), index * 4);
  return colours;
}

/** The only evidence that counts: with the mistake undone, not one pixel of the whole picture is a mismatch. */
export async function explainsAll(
  sides: Painters,
  { size, tolerance, signal }: Pick<Case, 'size' | 'tolerance' | 'signal'>,
): Promise<boolean> {
  const refuted = new AbortController();
  let comparedPixels = 0;
  try {
    await compare(sides, size, {
      tolerance,
      signal: signal ? AbortSignal.any([signal, refuted.signal]) : refuted.signal,
      onTile({ tile, mismatches }) {
        if (mismatches.length > 0) refuted.abort();
        else comparedPixels += tile.width * tile.height;
      },
    });
  } catch (error) {
    if (!refuted.signal.aborted) throw error;
  }
  return comparedPixels === size.width * size.height;
}
