/** The first pass over two frames: the errors of the pixels within tolerance, and a list of the others. */
export interface Scan {
  /** The largest error within tolerance, and its pixel; -1 if there is no error at all. */
  maxError: number;
  maxPixel: number;
  /** Over all four channels of the pixels within tolerance. */
  errorSum: number;
  /** The pixels over tolerance, or not finite. */
  suspects: number[];
}

export function scan(a: Float32Array, b: Float32Array, tolerance: number): Scan {
  const suspects: number[] = [];
  let maxError = 0;
  let maxPixel = -1;
  let errorSum = 0;
  for (let i = 0; i < a.length; i += 4) {
    const red = errorOf(a[i], b[i]);
    const green = errorOf(a[i + 1], b[i + 1]);
    const blue = errorOf(a[i + 2], b[i + 2]);
    const alpha = errorOf(a[i + 3], b[i + 3]);
    // Nearly every pixel passes this one test. NaN fails it, and infinity minus infinity is NaN.
    if (!(red <= maxError && green <= maxError && blue <= maxError && alpha <= maxError)) {
      const error = Math.max(red, green, blue, alpha);
      if (!(error <= tolerance)) {
        suspects.push(i >> 2);
        continue;
      }
      maxError = error;
      maxPixel = i >> 2;
    }
    errorSum += red + green + blue + alpha;
  }
  return { maxError, maxPixel, errorSum, suspects };
}

/** The difference of two values. Above 1 it is a share of their size, since that is how floats round. */
export function errorOf(a: number, b: number): number {
  const gap = Math.abs(a - b);
  // The smaller size of the two, if they have one sign. Math.min would slow the scan.
  const size = (Math.abs(a + b) - gap) / 2;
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
