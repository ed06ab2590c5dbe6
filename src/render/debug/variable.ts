import { builtNamesOf } from '../../shader/names.ts';
import { programLineOf } from '../../shader/program.ts';
import type { ShaderSource } from '../../shader/source.ts';
import type { Shown } from '../probes/variables.ts';
import type { Region } from '../region.ts';
import type { SimdPainter } from '../simd/painter.ts';

/** A step of a trace is one. Leave its `occurrence` out for each pixel's last. */
export interface VariablePick extends Pick<Shown, 'occurrence' | 'component'> {
  file: string;
  line: number;
  name: string;
}

export interface VariablePicture {
  /** RGBA, scaled so that `range` becomes 0..1. Alpha is 0 where the line never ran. NaN and infinity are magenta. */
  values: Float32Array;
  /** The least and the greatest finite value. Missing if there is none. */
  range?: [number, number];
}

const MAGENTA = [1, 0, 1];

/** Paints a variable, as one line leaves it, in place of the picture. */
export async function paintVariable(
  painter: SimdPainter,
  source: ShaderSource,
  { file, line, name, occurrence, component }: VariablePick,
  region: Region,
  signal?: AbortSignal,
): Promise<VariablePicture> {
  const shown = { line: programLineOf(source, file, line), names: builtNamesOf(name), occurrence, component };
  const values = await painter.withPass(
    (pass) => painter.device.paint({ ...pass, variant: { kind: 'show', shown } }, region, signal),
    signal,
  );

  let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let at = 0; at < values.length; at++) {
    if ((at & 3) === 3 || values[at | 3] === 0 || !Number.isFinite(values[at])) continue;
    least = Math.min(least, values[at]);
    most = Math.max(most, values[at]);
  }
  for (let at = 0; at < values.length; at += 4) {
    if (values[at + 3] === 0) continue;
    if (!Number.isFinite(values[at] + values[at + 1] + values[at + 2])) values.set(MAGENTA, at);
    else
      for (let i = at; i < at + 3; i++) values[i] = most > least ? (values[i] - least) / (most - least) : 0.5;
  }
  return { values, range: least <= most ? [least, most] : undefined };
}
