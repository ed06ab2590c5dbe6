import { clamped, premultiplied, recoloured, straight } from '../colours.ts';
import type { Painter, Scene } from '../painter.ts';

/** A side as it is compared: whole floats, unless its host or its reference can only hold what a screen shows. */
export function asCompared({ twins, state }: Scene, painter: Painter): Painter {
  const isPng = Boolean(twins.picture?.step);
  if (isPng && twins.premultiplies) return recoloured(painter, (values) => premultiplied(straight(values)));
  return isPng || (twins.opaque && state.stage === undefined) ? recoloured(painter, clamped) : painter;
}
