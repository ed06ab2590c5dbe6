// A side's colours as they are shown, saved and compared, which depends on the shader's home.
import { clamped, opaque, premultiplied, recoloured, straight } from './colours.ts';
import type { Painter } from './painter.ts';
import type { Scene } from './scene.ts';
import type { Side } from './side.ts';

const alphaOf = ({ pair }: Scene) => pair.candidate?.shader?.alpha;

/** A stage is no colour, so no host has a say in it. */
const isOpaque = (scene: Scene): boolean => alphaOf(scene) === 'ignored' && scene.state.stage === undefined;

/** If the shader's home ignores alpha, so does its twin. */
export function asShown(scene: Scene, side: Side): Painter {
  const painter = side.open(scene);
  return isOpaque(scene) && !side.shader ? recoloured(painter, opaque) : painter;
}

/** For a file, which holds straight alpha. */
export function asSaved(scene: Scene, side: Side): Painter {
  const painter = asShown(scene, side);
  return alphaOf(scene) === 'premultiplied' ? recoloured(painter, straight) : painter;
}

/** Colours past 0..1 are compared as a screen shows them. */
export const isClamped = (scene: Scene): boolean =>
  isOpaque(scene) ||
  [scene.pair.reference, scene.pair.candidate].some((side) => side?.rounding !== undefined || side?.canvas);

/** Whole floats, unless the shader's home or a side can only hold what a screen shows. */
export function asCompared(scene: Scene, side: Side): Painter {
  const painter = asShown(scene, side);
  const sides = [scene.pair.reference, scene.pair.candidate];
  const isRounded = sides.some((each) => each?.rounding !== undefined);
  if (isRounded && alphaOf(scene) === 'premultiplied')
    return recoloured(painter, (values) => premultiplied(straight(values)));
  // A canvas keeps no colour where alpha is 0, and its outlines blend colours that are times their alpha.
  if (sides.some((each) => each?.canvas))
    return recoloured(painter, (values) => premultiplied(clamped(values)));
  return isClamped(scene) ? recoloured(painter, clamped) : painter;
}
