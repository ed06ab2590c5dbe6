// Mistakes about where a pixel is. Each is undone by painting one side somewhere else.

import type { Finding } from '../../common/problem.ts';
import { type Painter, shifted } from '../../core/painter.ts';
import type { SideRole } from '../../core/pair.ts';
import type { Painters } from '../../core/parity/edges.ts';
import { valuesFor } from '../../core/region.ts';

export interface Move {
  findings: Finding[];
  undo(sides: Painters): Painters;
  /** The point of the reference that the shader shows at `x, y`. */
  shows(x: number, y: number): [number, number];
}

const DENSITIES = [2, 3, 1.5, 1.25];

/** The likeliest first, for a picture that several fit. */
const WAYS = [
  [1, 1],
  [1, 0],
  [0, 1],
  [1, -1],
].flatMap(([x, y]) => [
  [-x, -y],
  [x, y],
]);

const HALF =
  ", and the reference's x and y hold that half already. floor() or a cast to an integer takes it off.";
const HALF_ON_CANVAS =
  ". p5's shapes count in the same way, but a loop over pixels counts from 0: floor() takes the half off.";

const NO_MOVE: Move = { findings: [], undo: (sides) => sides, shows: (x, y) => [x, y] };

const onShader =
  (undo: (painter: Painter) => Painter): Move['undo'] =>
  (sides) => ({ ...sides, candidate: undo(sides.candidate) });

/** The simplest first. */
export function movesFor(height: number, { reference, canvas }: Painters): Move[] {
  const flipped = flip(height);
  const around = (far: number, side: SideRole) =>
    WAYS.map(([x, y]) => offset(x * far, y * far, side, canvas ? HALF_ON_CANVAS : HALF));
  const offsets = [
    ...around(0.5, 'candidate'),
    ...around(1, 'candidate'),
    // A shader that counts whole pixels cannot be moved by half of one.
    ...(reference.sample ? around(0.5, 'reference') : []),
  ];
  const scales = DENSITIES.flatMap((density) => [scale(density, density), scale(1 / density, density)]);
  const both = [...offsets, ...scales].map(
    (move): Move => ({
      findings: [...flipped.findings, ...move.findings],
      undo: (sides) => move.undo(flipped.undo(sides)),
      shows: (x, y) => move.shows(...flipped.shows(x, y)),
    }),
  );
  return [NO_MOVE, flipped, ...offsets, ...scales, ...both];
}

function flip(height: number): Move {
  const message =
    'The pictures agree once one is turned upside down. A shader counts y up from the bottom, while canvases, picture files and p5 count it down from the top. Use height - y in place of y on one side.';
  return {
    findings: [{ kind: 'flip-y', message }],
    shows: (x, y) => [x, height - y],
    undo: onShader((painter) => ({
      async paint(region, signal) {
        const y = height - region.y - region.height * (region.spacing ?? 1);
        const upsideDown = await painter.paint({ ...region, y }, signal);
        const values = valuesFor(region);
        const length = region.width * 4;
        for (let at = 0; at < values.length; at += length)
          values.set(upsideDown.subarray(at, at + length), values.length - length - at);
        return values;
      },
    })),
  };
}

function offset(x: number, y: number, side: SideRole, half: string): Move {
  const moved = (name: string, by: number) =>
    by === 0 ? name : `${name} ${by < 0 ? '-' : '+'} ${Math.abs(by)}`;
  const cause =
    Number.isInteger(x) && Number.isInteger(y)
      ? 'The pictures are a whole pixel apart, as when one side counts from 1, or flips with height - 1 - y.'
      : `The pictures are half a pixel apart. gl_FragCoord is a pixel's centre, so the first pixel is at 0.5${half}`;
  const message = `${cause} What the reference paints at (x, y), the shader paints at (${moved('x', x)}, ${moved('y', y)}). Remove that shift from the side that adds it.`;
  return {
    findings: [{ kind: 'pixel-offset', message }],
    shows: (atX, atY) => [atX - x, atY - y],
    undo: (sides) => ({
      ...sides,
      [side]: shifted(sides[side], side === 'candidate' ? { x, y } : { x: -x, y: -y }),
    }),
  };
}

function scale(by: number, density: number): Move {
  const message = `The shader's picture is ${density} times too ${by > 1 ? 'large' : 'small'}, as a pixel density of ${density} would make it. gl_FragCoord counts real pixels, so the resolution must too: in p5, call pixelDensity(1), or multiply width and height by pixelDensity().`;
  return {
    findings: [{ kind: 'scale', message }],
    shows: (x, y) => [x / by, y / by],
    undo: onShader((painter) => ({
      paint: ({ x, y, spacing = 1, ...size }, signal) =>
        painter.paint({ ...size, x: x * by, y: y * by, spacing: spacing * by }, signal),
    })),
  };
}
