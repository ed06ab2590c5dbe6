import { measureScale, type Range } from '../../core/parity/scale.ts';
import { type Region, wholeOf } from '../../core/region.ts';
import type { Scene } from '../../core/scene.ts';
import { builtNamesOf } from '../../glsl/passes/names.ts';
import { programLineOf } from '../../glsl/passes/program.ts';
import type { Engine } from '../../sides/engine.ts';
import { paint, probedBy, type Subject, withSubject } from '../probes/subject.ts';
import type { Shown } from '../probes/variables.ts';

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

/** Paints a variable, as one line leaves it, in place of the picture. */
export async function paintVariable(
  engine: Engine,
  scene: Scene,
  { file, line, name, occurrence, component, scale: given }: VariablePick,
  region: Region = wholeOf(scene.state),
  signal?: AbortSignal,
): Promise<VariablePicture> {
  const names = builtNamesOf(name);
  const show = (plain: Subject) => {
    const shown = { line: programLineOf(plain.source, file, line), names, occurrence, component };
    return paint(probedBy(plain, { kind: 'show', shown }), region);
  };
  const values = await withSubject(engine, scene, show, signal);

  const { range, fitted } = measureScale(values, (pixel) => values[pixel * 4 + 3]);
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
