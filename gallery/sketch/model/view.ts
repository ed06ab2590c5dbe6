// How a state is looked at. None of this changes a pixel, but links carry it too.
import type { Point } from '../../../src/core/sketch/params.ts';
import type { Size } from '../../../src/core/state/state.ts';
import { FEWEST_PIXELS, type MODES, type PANELS } from '../../../src/core/state/view.ts';
import { clamp } from '../../../src/library/built-ins.ts';

export type Mode = Exclude<(typeof MODES)[number], 'auto'>;
export type Panel = (typeof PANELS)[number];

export type Camera = {
  zoom: number;
  /** The point of the picture in the middle of a pane, each way 0..1 from the bottom left. */
  centre: Point;
};

export type View = Camera & {
  view: (typeof MODES)[number];
  wipe: number;
  /** The pixel in the inspector. */
  pixel: Point;
  panel: Panel;
};

export const deepestZoom = ({ width, height }: Size): number =>
  Math.max(Math.max(width, height) / FEWEST_PIXELS, 1);

export const WHOLE: Camera = { zoom: 1, centre: [0.5, 0.5] };

/** Pixels that are zoomed in on, and those of a small picture, are drawn as the squares that they are. */
export const hasSquarePixels = ({ width, height }: Size, zoom = 1): boolean =>
  zoom >= 2 || Math.max(width, height) <= 256;

/** The style that puts a box at a point of the picture. The point and the width are shares of the picture. */
export function placed({ zoom, centre }: Camera, point: Point, width: number) {
  const [left, bottom] = point.map((at, axis) => `${((at - centre[axis]) * zoom + 0.5) * 100}%`);
  return { left, bottom, width: `${width * zoom * 100}%` };
}

export const overPixel = (camera: Camera, { width, height }: Size, [x, y]: Point) =>
  placed(camera, [(x + 0.5) / width, (y + 0.5) / height], 1 / width);

/** Keeps the picture over the whole pane, and the numbers short enough for a link. */
export function confine(camera: Camera, size: Size): Camera {
  const zoom = Number(clamp(camera.zoom, 1, deepestZoom(size)).toFixed(3));
  const [x, y] = camera.centre.map((at) => Number(clamp(at, 0.5 / zoom, 1 - 0.5 / zoom).toFixed(6)));
  return { zoom, centre: [x, y] };
}

/** The point of the picture under a point of the pane. Both are 0..1 from the bottom left. */
const pointUnder = ({ zoom, centre }: Camera, [x, y]: Point): Point => [
  centre[0] + (x - 0.5) / zoom,
  centre[1] + (y - 0.5) / zoom,
];

/** Zooms by a factor, and brings what lay under the pane's point `from` to its point `to`. */
export function moved(
  camera: Camera,
  size: Size,
  factor: number,
  from: Point = [0.5, 0.5],
  to = from,
): Camera {
  const zoom = clamp(camera.zoom * factor, 1, deepestZoom(size));
  const [x, y] = pointUnder(camera, from);
  return confine({ zoom, centre: [x - (to[0] - 0.5) / zoom, y - (to[1] - 0.5) / zoom] }, size);
}

export function pixelUnder(camera: Camera, { width, height }: Size, point: Point): Point {
  const [x, y] = pointUnder(camera, point);
  return [clamp(Math.floor(x * width), 0, width - 1), clamp(Math.floor(y * height), 0, height - 1)];
}

export const centredOn = ([x, y]: Point, size: Size, zoom: number): Camera =>
  confine({ zoom, centre: [(x + 0.5) / size.width, (y + 0.5) / size.height] }, size);
