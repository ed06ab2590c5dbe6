// How far a mutant has moved a picture's outlines, measured without the checker's rules.

const FINE = 8;
const SIDE = 2 * FINE + 1;
/** The steps to the samples within a pixel's distance, the nearest first. */
const STEPS = Array.from({ length: SIDE * SIDE }, (_, k) => [(k % SIDE) - FINE, Math.floor(k / SIDE) - FINE])
  .filter((step) => Math.hypot(...step) <= FINE)
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

/** RGB bytes, at `FINE` by `FINE` samples a pixel. It has a margin of one pixel, where an outline may have come from. */
async function finePicture(painter, size) {
  const [width, height] = [size.width + 2, size.height + 2];
  const bytes = new Uint8ClampedArray(width * height * FINE * FINE * 3);
  for (let k = 0; k < FINE * FINE; k++) {
    const [i, j] = [k % FINE, Math.floor(k / FINE)];
    const values = await painter.paint({
      x: (i + 0.5) / FINE - 1.5,
      y: (j + 0.5) / FINE - 1.5,
      width,
      height,
    });
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) {
        const [from, to] = [(y * width + x) * 4, ((y * FINE + j) * width * FINE + x * FINE + i) * 3];
        for (let channel = 0; channel < 3; channel++) bytes[to + channel] = values[from + channel] * 255;
      }
  }
  return bytes;
}

/** The farthest that any point of either picture is from its colour in the other, in pixels. Past 1 it is infinite. */
export async function farthestMove(first, second, size, tolerance: number): Promise<number> {
  const pictures = [await finePicture(first, size), await finePicture(second, size)];
  const across = (size.width + 2) * FINE;
  let farthest = 0;
  for (const [a, b] of [pictures, pictures.toReversed()]) {
    const isNear = (here, there) => Math.abs(a[here] - b[there]) <= tolerance * 255;
    const isAlike = (here, there) =>
      isNear(here, there) && isNear(here + 1, there + 1) && isNear(here + 2, there + 2);
    for (let y = FINE; y < (size.height + 1) * FINE; y++)
      for (let x = FINE; x < across - FINE; x++) {
        const here = (y * across + x) * 3;
        if (isAlike(here, here)) continue;
        const step = STEPS.find(([dx, dy]) => isAlike(here, here + (dy * across + dx) * 3));
        if (!step) return Infinity;
        farthest = Math.max(farthest, Math.hypot(...step) / FINE);
      }
  }
  return farthest;
}
