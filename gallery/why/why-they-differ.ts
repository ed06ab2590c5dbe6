import { defineSketch, fract, length, mix, mod, random, smoothstep, stage } from 'diptych';

const CELLS = 7;
const SKY = [0.05, 0.1, 0.25];
const WARM = [1, 0.6, 0.2];
const COOL = [0.2, 0.7, 0.8];

const mistake = (about: string) =>
  ({ type: 'boolean', default: false, breaksParity: [true], about }) as const;

function sineHash(x: number, y: number): number {
  return fract(Math.sin(12.9898 * x + 78.233 * y) * 43758.5453);
}

// This twin stays right. The switches put each mistake into the shader; only the sine hash goes into both.
export default defineSketch({
  title: 'Why they differ',
  summary: 'Nine ways in which a port goes wrong, each with a switch.',
  still: true,
  params: {
    flipY: mistake('One side counts y from the top, as canvases do, and the other from the bottom.'),
    pixelOffset: mistake("One side takes a pixel's corner, and the other its centre, half a pixel away."),
    scale: mistake('The shader is told the size in CSS pixels on a screen with two real pixels to each.'),
    channelOrder: mistake('One side writes blue, green, red, as some picture libraries do.'),
    gamma: mistake('One side converts its colour from linear light, and the other does not.'),
    premultipliedAlpha: mistake('One side multiplies its colour by alpha.'),
    nonFinite: mistake('The shader takes the square root of a negative number, and gets NaN.'),
    negativeMod: mistake(
      "One side uses JavaScript's kind of remainder, which goes negative left of and below the centre.",
    ),
    sineHash: mistake('Both sides use the same fract(sin(…) × 43758.5453), and still cannot agree.'),
  },
  stages: {
    position: { range: [-CELLS, CELLS], about: 'Where the pixel is, in cells from the centre.' },
    local: { range: [0, 1], about: 'Where it is within its cell.' },
    chance: { range: [0, 1], about: "The cell's random number, which sizes its dot." },
    glow: { range: [0, 1], about: 'A dome of light over the middle.' },
  },

  pixel(x, y, u) {
    // Measure from the centre.
    const side = Math.min(u.width, u.height) / CELLS;
    const px = (x - u.width / 2) / side;
    const py = (y - u.height / 2) / side;
    stage('position', px, py);
    const localX = mod(px, 1);
    const localY = mod(py, 1);
    stage('local', localX, localY);

    // A dot of random size in each cell.
    const chance = u.sineHash
      ? sineHash(Math.floor(px), Math.floor(py))
      : random(Math.floor(px), Math.floor(py), u.seed);
    stage('chance', chance);
    const radius = mix(0.12, 0.44, chance);
    const ink = 1 - smoothstep(-1, 1, (length(localX - 0.5, localY - 0.5) - radius) * side);

    // Warm above and cool below, over a dome of light, fading to the right.
    const glow = Math.sqrt(Math.max(1 - (px * px + py * py) / 16, 0));
    stage('glow', glow);
    const warmth = smoothstep(-3, 3, py);
    return [
      mix(SKY[0] + 0.15 * glow, mix(COOL[0], WARM[0], warmth), ink),
      mix(SKY[1] + 0.15 * glow, mix(COOL[1], WARM[1], warmth), ink),
      mix(SKY[2] + 0.15 * glow, mix(COOL[2], WARM[2], warmth), ink),
      1 - 0.4 * smoothstep(0, 4, px),
    ];
  },
});
