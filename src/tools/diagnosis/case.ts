import { havingPainted, type Painter } from '../../core/painter.ts';
import { ROLES, type SideRole } from '../../core/pair.ts';
import { paintersOf } from '../../core/parity/check.ts';
import { paintBoth, sortSuspects, TILE } from '../../core/parity/compare.ts';
import type { Painters } from '../../core/parity/edges.ts';
import { scan } from '../../core/parity/scan.ts';
import type { Comparison, Spot } from '../../core/parity/verdict.ts';
import { type Region, tilesOf } from '../../core/region.ts';
import { type Scene, withSides } from '../../core/scene.ts';
import type { Side } from '../../core/side.ts';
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

/** A scene's sides, which do not paint again what its comparison has kept. */
export function paintersAfter(scene: Scene, { where }: Comparison): Painters {
  const [sides, kept] = [paintersOf(scene), where?.worstTile];
  if (kept) for (const role of ROLES) sides[role] = havingPainted(sides[role], kept.tile, kept[role]);
  return sides;
}

/** The same painters, but for one side that takes another's place. */
export function paintersWith(scene: Scene, sides: Painters, role: SideRole, side: Side): Painters {
  const changed = paintersOf(withSides(scene, { [role]: side }));
  return { ...sides, [role]: changed[role], canvas: changed.canvas };
}

/** The side of the square round the worst pixel, and the number of a tile's suspects, that are tried first. */
const FIRST = 32;

/**
 * The only evidence that counts: with the mistake undone, not one pixel of the whole picture is a mismatch.
 * Most guesses are wrong, and proving edges is slow, so a few likely pixels get the first chance to refute it.
 */
export async function explainsAll(
  sides: Painters,
  { size, worst, tolerance, signal }: Pick<Case, 'size' | 'worst' | 'tolerance' | 'signal'>,
): Promise<boolean> {
  for (const tile of [windowOf({ size, worst }, FIRST), ...tilesOf(size, TILE, TILE)]) {
    const painted = await paintBoth(sides, tile, signal);
    const { suspects } = scan(painted.reference, painted.candidate, tolerance);
    const middle = suspects.length >> 1;
    const batches = middle > FIRST ? [suspects.slice(middle, middle + FIRST), suspects] : [suspects];
    for (const batch of batches)
      if ((await sortSuspects(sides, painted, batch, tolerance, signal)).mismatches.length > 0) return false;
  }
  return true;
}
