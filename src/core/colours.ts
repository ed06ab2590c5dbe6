// What hosts and files do to a shader's colours. Each function changes float RGBA in place, and keeps NaN.

import { type Painter, paintTiles } from './painter.ts';

export type Recolour = (values: Float32Array) => Float32Array;

export function recoloured(painter: Painter, recolour: Recolour): Painter {
  const sample = painter.sample?.bind(painter);
  return {
    paint: (region, signal) => painter.paint(region, signal).then(recolour),
    sample: sample && ((points, signal) => sample(points, signal).then(recolour)),
    paintTiles: (region, onTile, signal) =>
      paintTiles(painter, region, (tile, values) => onTile(tile, recolour(values)), signal),
  };
}

export const opaque: Recolour = (values) => {
  for (let at = 3; at < values.length; at += 4) values[at] = 1;
  return values;
};

export const clamped: Recolour = (values) => {
  for (let at = 0; at < values.length; at++) values[at] = Math.min(Math.max(values[at], 0), 1);
  return values;
};

export const premultiplied: Recolour = (values) => {
  for (let at = 0; at < values.length; at++) if ((at & 3) < 3) values[at] *= values[at | 3];
  return values;
};

/** Undoes `premultiplied`, for a colour as a canvas holds it: clamped, and nothing where alpha is. */
export const straight: Recolour = (values) => {
  clamped(values);
  for (let at = 0; at < values.length; at++)
    if ((at & 3) < 3) values[at] = Math.min(values[at] / (values[at | 3] || Infinity), 1);
  return values;
};
