// A canvas paints a pixel on an outline as a blend of what covers it, and a shader paints the colour at its centre.
// Such a pixel is excused only if the blend is that of the shader's own colours inside it.
import { boxAround } from '../region.ts';
import { shareAmiss } from './blend.ts';
import { type CanvasSearch, type Nudge, neighboursOf } from './points.ts';
import { errorBetween } from './scan.ts';

/** A 4×4 grid, turned so that no two points share a row or a column. */
const INSIDE = Array.from(
  { length: 16 },
  (_, k): Nudge => [(k - 7.5) / 16, ((k % 4) * 4 - (k >> 2) - 4.5) / 16],
);

/**
 * The share of a pixel by which a canvas's coverage may be out, where an outline crosses it and where one only passes by.
 * A canvas estimates the coverage of a thin line, and blends twice where outlines meet.
 * An outline that is out by a pixel puts a crossed pixel out by a half or more, all along its length.
 */
const SLACK = { crossed: 0.4, passed: 0.2 };
/**
 * For a few pixels together it may be out by more: a thin curve is drawn as short straight pieces, and at a sharp
 * corner a fill shows that the stroke should hide. `tint` is that colour's share of the contrast there.
 */
const STRAY = { slack: 0.6, tint: 1 / 8, pixels: 6 };
/** A canvas rounds down at each blend, even of a colour over itself, and four strokes may meet in a pixel. */
const BLEND_ROUNDING = 4 / 255;
/** The drawn picture must change next to the pixel by this share of the error, or it has no outline there. */
const LEAST_CHANGE = 1 / 8;
/** Where all the pixels round one differ too, only lines of this contrast are outlines. A gentle ramp is none. */
const LEAST_CONTRAST = 1 / 8;

/** Those of a tile's suspects that lie on an outline which both sides have. */
export async function provenOutlines(search: CanvasSearch, suspects: number[]): Promise<number[]> {
  const { tile, drawn, computed, tolerance } = search;
  const pixels = suspects.filter((pixel) => {
    const least = errorBetween(drawn, pixel, computed, pixel) * LEAST_CHANGE;
    const neighbours = neighboursOf(tile, pixel);
    // At the tile's border, the change may lie past it.
    return (
      neighbours.length < 8 || neighbours.some((other) => errorBetween(drawn, pixel, drawn, other) >= least)
    );
  });
  if (pixels.length === 0) return [];

  const coloursIn = await sampleAround(search, pixels);
  const [proven, strays] = [[] as number[], new Set<number>()];
  const differing = new Set(suspects);
  for (const pixel of pixels) {
    const isInWrongArea = neighboursOf(tile, pixel).filter((other) => differing.has(other)).length === 8;
    if (isInWrongArea && contrastOf(coloursIn(pixel, 1)) < LEAST_CONTRAST) continue;
    const [colour, inside] = [drawn.subarray(pixel * 4, pixel * 4 + 4), coloursIn(pixel, 0)];
    const isCrossed = contrastOf(inside) > tolerance;
    const slack = isCrossed ? SLACK.crossed : SLACK.passed;
    const amissAmong = (palette: Float32Array, tint = 0) =>
      shareAmiss(colour, palette, INSIDE.length, tolerance + BLEND_ROUNDING + tint);
    // A thin line is smeared into the pixels next to it, and lets what lies under it show through.
    const around = amissAmong(inside) <= slack ? undefined : coloursIn(pixel, 1);
    if (!around || amissAmong(around) <= slack) proven.push(pixel);
    else if (amissAmong(around, contrastOf(around) * STRAY.tint) <= STRAY.slack) strays.add(pixel);
  }
  return [
    ...proven,
    ...patchesOf(search, strays).flatMap((patch) => (patch.length <= STRAY.pixels ? patch : [])),
  ];
}

function contrastOf(palette: Float32Array): number {
  let most = 0;
  for (let k = 1; k < palette.length / 4; k++) most = Math.max(most, errorBetween(palette, 0, palette, k));
  return most;
}

/** Gives a way to get the samples inside a pixel, and after them those inside the pixels within `reach` of it. */
async function sampleAround({ painter, tile, signal }: CanvasSearch, pixels: number[]) {
  const tight = boxAround(pixels, tile.width);
  // From an even pixel, so that a shader's derivatives see the same 2×2 quads as before.
  const [left, bottom] = [(tight.x - 1) & ~1, (tight.y - 1) & ~1];
  const size = { width: tight.x + tight.width + 1 - left, height: tight.y + tight.height + 1 - bottom };
  const pictures: Float32Array[] = [];
  for (const [x, y] of INSIDE)
    pictures.push(await painter.paint({ ...size, x: tile.x + left + x, y: tile.y + bottom + y }, signal));

  return (pixel: number, reach: 0 | 1): Float32Array => {
    const at = (Math.floor(pixel / tile.width) - bottom) * size.width + (pixel % tile.width) - left;
    const places = reach === 0 ? [at] : [at, ...neighboursOf({ ...size, x: 0, y: 0 }, at)];
    const colours = new Float32Array(places.length * pictures.length * 4);
    let to = 0;
    for (const place of places)
      for (const values of pictures)
        for (let channel = 0; channel < 4; channel++) colours[to++] = values[place * 4 + channel];
    return colours;
  };
}

/** The groups of pixels that touch. */
function patchesOf({ tile }: CanvasSearch, pixels: ReadonlySet<number>): number[][] {
  const left = new Set(pixels);
  const patches: number[][] = [];
  for (const first of left) {
    left.delete(first);
    const patch = [first];
    for (const pixel of patch) patch.push(...neighboursOf(tile, pixel).filter((other) => left.delete(other)));
    patches.push(patch);
  }
  return patches;
}
