import { builtNamesOf } from '../../shader/names.ts';
import { programLineOf } from '../../shader/program.ts';
import type { ShaderSource } from '../../shader/source.ts';
import type { Shown } from '../probes/variables.ts';
import type { Region } from '../region.ts';
import type { SimdPainter } from '../simd/painter.ts';

type Range = [number, number];

/** A step of a trace is one. Leave its `occurrence` out for each pixel's last. */
export interface VariablePick extends Pick<Shown, 'occurrence' | 'component'> {
  file: string;
  line: number;
  name: string;
  /** The values to paint as black and as white. Fitted to the variable, unless given. */
  scale?: Range;
}

export interface VariablePicture {
  /** RGBA, scaled so that `scale` becomes 0..1. Alpha is 0 where the line never ran. NaN and infinity are magenta. */
  values: Float32Array;
  /** The least and the greatest finite value. Missing if there is none. */
  range?: Range;
  scale?: Range;
}

const MAGENTA = [1, 0, 1];
const SAMPLES = 20_000;
/** This share of the values at each end is left out of the scale, if it would squeeze the rest into a tenth. */
const OUTLIERS = 0.02;

/** Paints a variable, as one line leaves it, in place of the picture. */
export async function paintVariable(
  painter: SimdPainter,
  source: ShaderSource,
  { file, line, name, occurrence, component, scale: given }: VariablePick,
  region: Region,
  signal?: AbortSignal,
): Promise<VariablePicture> {
  const shown = { line: programLineOf(source, file, line), names: builtNamesOf(name), occurrence, component };
  const values = await painter.withPass(
    (pass) => painter.device.paint({ ...pass, variant: { kind: 'show', shown } }, region, signal),
    signal,
  );

  const { range, fitted } = measure(values);
  const scale = given ?? fitted;
  const [black, white] = scale ?? [0, 0];
  for (let at = 0; at < values.length; at += 4) {
    const channels = values[at + 3];
    if (channels === 0) continue;
    values[at + 3] = 1;
    if (!Number.isFinite(values[at] + values[at + 1] + values[at + 2])) values.set(MAGENTA, at);
    else
      for (let i = at; i < at + channels; i++)
        values[i] = white > black ? (values[i] - black) / (white - black) : 0.5;
  }
  return { values, range, scale };
}

function measure(values: Float32Array): { range?: Range; fitted?: Range } {
  // No multiple of two or three, so that the sample takes each channel in turn.
  const stride = 6 * Math.floor(values.length / 8 / SAMPLES) + 1;
  const sample: number[] = [];
  let [least, most, count] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 0];
  for (let at = 0; at < values.length; at++) {
    if ((at & 3) >= values[at | 3] || !Number.isFinite(values[at])) continue;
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
