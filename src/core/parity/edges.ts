// A pixel whose centre lies on an edge may fall on either side of it, by rounding alone. Such a pixel is
// excused only when each side, nudged by a sliver of a pixel, reaches the other, and the two agree all round it.
// See docs/reference/verdicts.md.
import type { Painter } from '../painter.ts';
import { boxAround, type Region, union } from '../region.ts';
import { worthTrying } from './crowd.ts';
import { type Nudge, pointsOf, ringOf } from './points.ts';
import { errorBetween, isWithin } from './scan.ts';

/** The two sides of a check. The reference says what is right. */
export interface Painters {
  reference: Painter;
  candidate: Painter;
  canvas?: CanvasPair;
}

/** One side of a check draws on a canvas, and the other computes floats at any point. */
export interface CanvasPair {
  role: 'reference' | 'candidate';
  hasOutlines(signal?: AbortSignal): Promise<boolean>;
  /** The other side, with its rounding changed: only where it had to round, and also wherever a GPU may err. */
  rerounded?: Record<'exactly' | 'asGpu', Painter[]>;
}

/** One tile, as both sides painted it. */
export interface PaintedTile {
  tile: Region;
  reference: Float32Array;
  candidate: Float32Array;
}

/** What every step of a proof works on. */
interface Search extends PaintedTile {
  /** The reference can be asked at any point, and the candidate only for a whole nudged picture. */
  sample: NonNullable<Painter['sample']>;
  painter: Painter;
  tolerance: number;
  signal?: AbortSignal;
  /** Room for each suspect, since fresh memory for every nudge would cost more than a light sketch does. */
  shares: Float64Array;
  points: Float64Array;
}

/** Each side must reach the other within `reach`, and the two must agree at `clear`. */
interface Proof {
  reach: Nudge[];
  clear: Nudge[];
}

const SHARP: Proof = { reach: ringOf(1 / 64), clear: ringOf(1 / 64) };
/** For an edge that is smooth, but so narrow that rounding shows in it. It may be out by far less. */
const NARROW: Proof = { reach: ringOf(1 / 512), clear: ringOf(1 / 8) };
/** An edge passes through a ring twice, so two of its points may lie on the edge too. */
const MOST_DISAGREEMENTS = 2;
const BISECTIONS = 24;
/** Pixels searched at once. A wholly wrong tile in one piece would hold up a page. */
const BATCH = 65536;

/** Those of a tile's suspects that are proven edges. */
export async function provenEdges(
  sides: Painters,
  painted: PaintedTile,
  suspects: number[],
  tolerance: number,
  signal?: AbortSignal,
): Promise<Set<number>> {
  const sample = sides.reference.sample?.bind(sides.reference);
  if (!sample) return new Set();
  const room = { shares: new Float64Array(suspects.length), points: new Float64Array(suspects.length * 2) };
  const search = { ...painted, ...room, sample, painter: sides.candidate, tolerance, signal };

  const finite = suspects.filter((pixel) =>
    Number.isFinite(errorBetween(painted.reference, pixel, painted.candidate, pixel)),
  );
  const byReference = ({ reach }: Proof, pixels: number[]) =>
    atAnyNudge(reach, pixels, async (open, nudge) => {
      const batches: number[][] = [];
      for (let start = 0; start < open.length; start += BATCH)
        batches.push(await referenceReaches(search, open.slice(start, start + BATCH), nudge));
      return batches.flat();
    });
  const byCandidate = ({ reach }: Proof, pixels: number[]) =>
    atAnyNudge(reach, pixels, (open, nudge) => candidateReaches(search, open, nudge));
  // The candidate paints a whole box for any nudge, so the tests that drop most pixels come first.
  const finish = async (proof: Proof, reached: number[]) =>
    byCandidate(proof, await agreeAt(search, reached, proof.clear));

  const tried = await worthTrying(finite, [painted.reference, painted.candidate], (pixels) =>
    byReference(SHARP, pixels),
  );
  const reached = await byReference(SHARP, tried);
  const sharp = new Set(await finish(SHARP, reached));
  const left = reached.filter((pixel) => !sharp.has(pixel));
  const narrow = await byCandidate(SHARP, await finish(NARROW, await byReference(NARROW, left)));
  return new Set([...sharp, ...narrow]);
}

/** The pixels that `keep` keeps for at least one nudge. */
async function atAnyNudge(
  nudges: Nudge[],
  pixels: number[],
  keep: (pixels: number[], nudge: Nudge) => Promise<number[]>,
): Promise<number[]> {
  const kept = new Set<number>();
  for (const nudge of nudges) {
    if (pixels.length === 0) break;
    for (const pixel of await keep(pixels, nudge)) kept.add(pixel);
    if (kept.size > 0) pixels = pixels.filter((pixel) => !kept.has(pixel));
  }
  return [...kept];
}

/** The pixels at which the reference really takes the candidate's colour, all channels at once, somewhere along a nudge. Uses up `pixels`. */
async function referenceReaches(search: Search, pixels: number[], nudge: Nudge): Promise<number[]> {
  const { tile, sample, shares, points, signal } = search;
  const reached: number[] = [];
  // Each search tries the whole nudge, and then a share of it that moves by half as much each round.
  shares.fill(1, 0, pixels.length);
  for (let round = 0, length = 1; round <= BISECTIONS && pixels.length > 0; round++, length /= 2) {
    const colours = await sample(pointsOf(tile, pixels, nudge, shares, points), signal);
    pixels.length = closeIn(search, colours, pixels, length, reached);
  }
  return reached;
}

/** One round of those searches. Moves those that go on to the front of `pixels` and `shares`, and counts them. */
function closeIn(
  { reference, candidate, tolerance, shares }: Search,
  colours: Float32Array,
  pixels: number[],
  length: number,
  reached: number[],
): number {
  let count = 0;
  for (let i = 0; i < pixels.length; i++) {
    const pixel = pixels[i];
    if (isWithin(colours, i, candidate, pixel, tolerance)) {
      reached.push(pixel);
      continue;
    }
    const hasPassed = shareOfWay(reference, pixel, candidate, pixel, colours, i) > 1;
    // If the far end of the whole nudge falls short, there is nothing to close in on.
    if (length === 1 && !hasPassed) continue;
    pixels[count] = pixel;
    shares[count++] = shares[i] + (hasPassed ? -length : length) / 2;
  }
  return count;
}

/** The pixels at which the reference's colour lies on the way from the candidate's to its nudged one. */
async function candidateReaches(search: Search, pixels: number[], nudge: Nudge): Promise<number[]> {
  const { reference, candidate, tolerance } = search;
  const nudged = await paintNudged(search, pixels, nudge);
  const nearest = [0, 0, 0, 0];
  return pixels.filter((pixel, at) => {
    // On the straight line between the two colours: a range for each channel would put red between black and white.
    const share = Math.min(Math.max(shareOfWay(candidate, pixel, nudged, at, reference, pixel), 0), 1);
    for (let channel = 0; channel < 4; channel++) {
      const from = candidate[pixel * 4 + channel];
      nearest[channel] = from + (nudged[at * 4 + channel] - from) * share;
    }
    return errorBetween(nearest, 0, reference, pixel) <= tolerance;
  });
}

/** The pixels round which the sides agree. On a steep ramp, or in noise, each side reaches the other and yet they differ. */
async function agreeAt(search: Search, pixels: number[], ring: Nudge[]): Promise<number[]> {
  const { tile, sample, tolerance, signal } = search;
  const disagreements = new Uint8Array(tile.width * tile.height);
  for (const nudge of ring) {
    if (pixels.length === 0) break;
    const [wanted, painted] = await Promise.all([
      sample(pointsOf(tile, pixels, nudge), signal),
      paintNudged(search, pixels, nudge),
    ]);
    pixels = pixels.filter(
      (pixel, at) =>
        isWithin(wanted, at, painted, at, tolerance) || ++disagreements[pixel] <= MOST_DISAGREEMENTS,
    );
  }
  return pixels;
}

/** The colours of a tile's pixels, in the order given, when the whole picture is nudged. */
async function paintNudged({ painter, tile, signal }: Search, pixels: number[], nudge: Nudge) {
  // From an even pixel, so that a shader's derivatives see the same 2×2 quads as before.
  const tight = boxAround(pixels, tile.width);
  const box = union(tight, { ...tight, x: tight.x & ~1, y: tight.y & ~1 });
  const nudged = { ...box, x: tile.x + box.x + nudge[0], y: tile.y + box.y + nudge[1] };
  const values = await painter.paint(nudged, signal);
  const colours = new Float32Array(pixels.length * 4);
  pixels.forEach((pixel, i) => {
    const at = (Math.floor(pixel / tile.width) - box.y) * box.width + (pixel % tile.width) - box.x;
    colours.set(values.subarray(at * 4, at * 4 + 4), i * 4);
  });
  return colours;
}

/** How far a colour is along the line from one colour (0) to another (1). */
function shareOfWay(
  from: Float32Array,
  fromPixel: number,
  to: Float32Array,
  toPixel: number,
  colour: Float32Array,
  pixel: number,
): number {
  let along = 0;
  let whole = 0;
  for (let channel = 0; channel < 4; channel++) {
    const start = from[fromPixel * 4 + channel];
    const way = to[toPixel * 4 + channel] - start;
    along += (colour[pixel * 4 + channel] - start) * way;
    whole += way * way;
  }
  return along / whole;
}
