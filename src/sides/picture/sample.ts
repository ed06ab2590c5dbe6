// The picture that a sketch has until one is chosen: balloons over a lake, with hard edges, fine lines and slow gradients.
import { clamp, fract, length, mix, smoothstep } from '../../library/built-ins.ts';
import { mixColours, rampColours, scaleColour } from '../../library/colour.ts';
import { random } from '../../library/hash.ts';
import { valueNoise } from '../../library/value-noise.ts';
import type { Picture } from './picture.ts';

type Rgb = readonly number[];

const SIDE = 800;
// Places run from 0 to 1, from the bottom left.
const SHORE = 0.24;
const SUN = { x: 0.7, y: 0.47, radius: 0.075 };

const CREAM = [1, 0.95, 0.84];
const INK = [0.07, 0.07, 0.16];
const SKY = [
  [1, 0.8, 0.45],
  [0.96, 0.53, 0.47],
  [0.42, 0.42, 0.7],
  [0.09, 0.19, 0.42],
] as const;
const RIDGES = [
  { base: 0.33, rise: 0.17, peaks: 4, colour: [0.62, 0.38, 0.56] },
  { base: 0.28, rise: 0.13, peaks: 5, colour: [0.36, 0.26, 0.5] },
  { base: 0.245, rise: 0.08, peaks: 6, colour: [0.16, 0.18, 0.36] },
];
const BALLOONS = [
  { x: 0.88, y: 0.66, radius: 0.04, stripes: [[0.98, 0.76, 0.18], INK] },
  { x: 0.68, y: 0.81, radius: 0.08, stripes: [[0.05, 0.66, 0.62], CREAM] },
  { x: 0.31, y: 0.71, radius: 0.19, stripes: [[0.88, 0.16, 0.2], CREAM, [0.99, 0.68, 0.13], CREAM] },
];

/** The share of a pixel that lies inside an edge, which is `depth` away. */
const cover = (depth: number): number => clamp(0.5 + depth * SIDE, 0, 1);

function ridgeAt(x: number, index: number): number {
  const { base, rise, peaks } = RIDGES[index];
  let height = 0;
  for (let octave = 1; octave < 32; octave *= 2)
    height += (Math.abs(fract(x * peaks * octave * 0.43 + random(octave, index, 5)) - 0.5) / octave) * 1.1;
  return base + rise * height;
}

/** The top of the pines, which stand taller towards the sides. */
function treeLineAt(x: number): number {
  const tree = Math.floor(x * 46);
  const tall = (0.3 + random(tree, 0, 2)) * 0.09 * smoothstep(0.12, 0.5, Math.abs(tree / 46 - 0.6));
  return SHORE + 0.004 + tall * (1 - 1.5 * Math.abs(fract(x * 46) - 0.5));
}

function landAt(x: number, y: number, tops: number[]): Rgb {
  const fromSun = length(x - SUN.x, y - SUN.y);
  let colour = rampColours(...SKY, (y - 0.33) / 0.67);
  colour = mixColours(colour, [1, 0.86, 0.55], 0.8 * Math.exp(-7 * fromSun));
  colour = mixColours(colour, [1, 0.98, 0.88], cover(SUN.radius - fromSun));
  for (let index = 0; index < RIDGES.length && y < 0.52; index++) {
    const mist = 0.4 * smoothstep(0, 0.16, tops[index] - y);
    colour = mixColours(colour, mixColours(RIDGES[index].colour, SKY[1], mist), cover(tops[index] - y));
  }
  return mixColours(colour, [0.04, 0.12, 0.16], cover(tops[RIDGES.length] - y));
}

function withBalloon(behind: Rgb, x: number, y: number, balloon: (typeof BALLOONS)[number]): Rgb {
  const { radius, stripes } = balloon;
  const a = (x - balloon.x) / radius;
  const b = (y - balloon.y) / radius;
  if (Math.abs(a) > 1.1 || b > 1.1 || b < -1.8) return behind;
  const inside = (depth: number) => cover(depth * radius);

  const ropes = inside(0.008 - Math.abs(Math.abs(a) - mix(0.1, 0.19, (b + 1.55) / 0.25)));
  let colour = mixColours(behind, INK, b < -1.25 && b > -1.56 ? ropes : 0);
  const basket = inside(Math.min(0.12 - Math.abs(a), 0.085 - Math.abs(b + 1.63)));
  colour = mixColours(colour, scaleColour([0.36, 0.19, 0.1], 1 + 4 * a), basket);

  // A ball, on the cone that touches it.
  const half = b > -0.62 ? Math.sqrt(Math.max(1 - b * b, 1e-6)) : 0.785 + 0.86 * (b + 0.62);
  const envelope = inside(Math.min(b > -0.62 ? 1 - length(a, b) : 0.76 * (half - Math.abs(a)), b + 1.3));
  if (envelope === 0) return colour;
  const round = clamp(a / half, -1, 1);
  const gore = 12.5 + (Math.asin(round) * 11) / Math.PI;
  const stripeAt = (place: number) => stripes[Math.floor(place) % stripes.length];
  const pastSeam = ((gore - Math.round(gore)) * half * Math.sqrt(1 - round * round) * Math.PI) / 11;
  const cloth = mixColours(stripeAt(gore - 0.5), stripeAt(gore + 0.5), inside(pastSeam));
  const light = 0.74 + 0.26 * round + 0.1 * b + 0.1 * Math.sin(Math.PI * fract(gore));
  return mixColours(colour, mixColours([0.16, 0.1, 0.3], cloth, Math.min(light, 1)), envelope);
}

function paint(): Picture {
  const data = new Uint8ClampedArray(SIDE * SIDE * 4).fill(255);
  const tops = Array.from({ length: SIDE }, (_, column) => {
    const x = (column + 0.5) / SIDE;
    return [...RIDGES.map((_, index) => ridgeAt(x, index)), treeLineAt(x)];
  });
  for (let row = 0, at = 0; row < SIDE; row++) {
    const y = 1 - (row + 0.5) / SIDE;
    for (let column = 0; column < SIDE; column++, at += 4) {
      const x = (column + 0.5) / SIDE;
      const depth = SHORE - y;
      let colour: Rgb;
      if (depth < 0) {
        colour = landAt(x, y, tops[column]);
        for (const balloon of BALLOONS) colour = withBalloon(colour, x, y, balloon);
      } else {
        // The lake mirrors the land, pushed about by ripples that grow as they come nearer.
        const ripple = valueNoise(x * 7, 14 / (depth + 0.16), 3) - 0.5;
        const seen = clamp(x + ripple * depth * 0.3, 0, 0.999);
        const mirrored = landAt(seen, SHORE + depth * (1.45 + 0.3 * ripple), tops[Math.floor(seen * SIDE)]);
        colour = mixColours(mirrored, [0.14, 0.12, 0.42], 0.2 + 0.9 * depth);
      }
      for (let channel = 0; channel < 3; channel++) data[at + channel] = 255 * colour[channel];
    }
  }
  return { width: SIDE, height: SIDE, channels: 4, data, white: 255, orientation: 1 };
}

let painted: Picture | undefined;

export function samplePicture(): Picture {
  painted ??= paint();
  return painted;
}
