// JavaScript, because the recorder runs without being compiled.

/** A picture is kept as this many of its pixels each way, so that it is painted at its real size and is still small. */
export const SIDE = 12;

/** The centres of those pixels as x, y, x, y…, row by row from the bottom. */
export const pointsIn = ({ width, height }) =>
  Float64Array.from({ length: 2 * SIDE * SIDE }, (_, at) => {
    const pixel = at >> 1;
    const [step, length] = at % 2 ? [Math.floor(pixel / SIDE), height] : [pixel % SIDE, width];
    return Math.floor(((step + 0.5) / SIDE) * length) + 0.5;
  });

/** Both run without a GPU, and so give the same picture on every machine. */
export const BACKENDS = ['cpu', 'simd'];
