/** The first pass over two frames: the errors of the pixels within tolerance, and a list of the others. */
export interface Scan {
  /** The largest error within tolerance, and its pixel; -1 if there is no error at all. */
  maxError: number;
  maxPixel: number;
  /** Over all four channels of the pixels within tolerance. A gap below `maxError` counts whole, even above 1. */
  errorSum: number;
  /** The pixels over tolerance, or not finite. */
  suspects: number[];
}

export function scan(a: Float32Array, b: Float32Array, tolerance: number): Scan {
  const found: Scan = { maxError: 0, maxPixel: -1, errorSum: 0, suspects: [] };
  for (let at = skipSmall(a, b, 0, found); at < a.length; at = skipSmall(a, b, at + 4, found)) {
    const error = errorBetween(a, at >> 2, b, at >> 2);
    if (!(error <= tolerance)) {
      found.suspects.push(at >> 2);
      continue;
    }
    if (error > found.maxError) Object.assign(found, { maxError: error, maxPixel: at >> 2 });
    for (let i = at; i < at + 4; i++) found.errorSum += errorOf(a[i], b[i]);
  }
  return found;
}

/** Adds up pixels until one has a gap over `maxError`, and gives its place. That is nearly all the work, so this loop calls nothing. */
function skipSmall(a: Float32Array, b: Float32Array, start: number, found: Scan): number {
  const most = found.maxError;
  let sum = 0;
  let at = start;
  for (; at < a.length; at += 4) {
    const red = Math.abs(a[at] - b[at]);
    const green = Math.abs(a[at + 1] - b[at + 1]);
    const blue = Math.abs(a[at + 2] - b[at + 2]);
    const alpha = Math.abs(a[at + 3] - b[at + 3]);
    // NaN fails this, and infinity minus infinity is NaN.
    if (!(red <= most && green <= most && blue <= most && alpha <= most)) break;
    sum += red + green + blue + alpha;
  }
  found.errorSum += sum;
  return at;
}

/** The difference of two values. Above 1 it is a share of their size, since that is how floats round. */
export function errorOf(a: number, b: number): number {
  const gap = Math.abs(a - b);
  const size = a * b > 1 ? Math.min(Math.abs(a), Math.abs(b)) : 0;
  return size > 1 ? gap / size : gap;
}

/** The largest error in any channel between a pixel of `a` and one of `b`. NaN if a value is. */
export function errorBetween(
  a: ArrayLike<number>,
  pixelA: number,
  b: ArrayLike<number>,
  pixelB: number,
): number {
  let error = 0;
  for (let channel = 0; channel < 4; channel++)
    error = Math.max(error, errorOf(a[pixelA * 4 + channel], b[pixelB * 4 + channel]));
  return error;
}

/** Whether `errorBetween` is at most `tolerance`. It stops at the first channel that is not. */
export function isWithin(
  a: Float32Array,
  pixelA: number,
  b: Float32Array,
  pixelB: number,
  tolerance: number,
): boolean {
  for (let channel = 0; channel < 4; channel++)
    if (!(errorOf(a[pixelA * 4 + channel], b[pixelB * 4 + channel]) <= tolerance)) return false;
  return true;
}
