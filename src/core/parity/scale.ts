// Which values to show as black and as white, for a picture of numbers that need not be colours.

export type Range = [low: number, high: number];

const SAMPLES = 20_000;
/** This share of the values at each end is left out of the scale, if it would squeeze the rest into a tenth. */
const OUTLIERS = 0.02;

/** The range of the finite values in RGBA pixels, and that range without far outliers. `channelsAt` says how many of a pixel's count. */
export function measureScale(
  values: Float32Array,
  channelsAt: (pixel: number) => number,
): { range?: Range; fitted?: Range } {
  // No multiple of two or three, so that the sample takes each channel in turn.
  const stride = 6 * Math.floor(values.length / 8 / SAMPLES) + 1;
  const sample: number[] = [];
  let [least, most, count] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 0];
  for (let at = 0; at < values.length; at++) {
    if ((at & 3) >= channelsAt(at >> 2) || !Number.isFinite(values[at])) continue;
    least = Math.min(least, values[at]);
    most = Math.max(most, values[at]);
    if (count++ % stride === 0) sample.push(values[at]);
  }
  if (count === 0) return {};

  const sorted = Float32Array.from(sample).sort();
  const skipped = Math.floor(sorted.length * OUTLIERS);
  const [low, high] = [sorted[skipped], sorted[sorted.length - 1 - skipped]];
  const isSqueezed = high > low && (high - low) * 10 < most - least;
  return { range: [least, most], fitted: isSqueezed ? [low, high] : [least, most] };
}
