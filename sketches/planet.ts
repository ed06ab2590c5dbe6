import {
  clamp,
  defineSketch,
  directionAt,
  fbm3d,
  length,
  lightFrom,
  mix,
  octavesCaveat,
  random,
  smoothstep,
  stage,
  visibleOctaves,
} from 'diptych';

// Heights stay within this, so the body lies inside a known sphere.
const HIGHEST = 0.7;
// The outline needs only the broad layers.
const OUTLINE_LAYERS = 4;
// Steps that grew with the gap would be fewer, but on rough ground each would multiply the rounding of the last.
const STRIDE = 0.04;
const SPACE = [0.01, 0.015, 0.04];

type Body = { turn: readonly number[]; scale: number; gain: number };

/** 3D fBm in a direction from the centre. It is read on the turned body, so there is no seam and no pinched pole. */
function heightAt(
  x: number,
  y: number,
  z: number,
  layers: number,
  seed: number,
  { turn, scale, gain }: Body,
): number {
  const px = scale * (turn[0] * x + turn[3] * y + turn[6] * z);
  const py = scale * (turn[1] * x + turn[4] * y + turn[7] * z);
  const pz = scale * (turn[2] * x + turn[5] * y + turn[8] * z);
  return clamp(2.2 * fbm3d(px, py, pz, layers, 2, gain, seed), -HIGHEST, HIGHEST);
}

const facing = (x: number, y: number, z: number, way: readonly number[]): number =>
  x * way[0] + y * way[1] + z * way[2];

export default defineSketch({
  title: 'Planet',
  summary: 'A sphere whose radius is fBm: a little makes a world, and a lot an asteroid.',
  lesson: {
    idea: 'This is modelling without a model. In each direction from the centre, the surface lies at a radius of 1 plus some 3D fBm. Each pixel sends a ray forward until it passes under that surface. The same height then picks sea, land or ice, and its slope catches the light. Ken Musgrave built whole worlds this way.',
    tryThis: 'Drain the sea, clear the clouds and the air, and raise relief: the planet becomes an asteroid.',
  },
  order: 200,
  tags: ['noise', 'fractal', '3d'],
  params: {
    relief: {
      type: 'number',
      default: 0.05,
      min: 0,
      max: 0.6,
      about: 'How far the noise moves the surface, as a share of the radius.',
    },
    scale: { type: 'number', default: 1.5, min: 0.6, max: 4, about: 'Noise cells to a radius.' },
    octaves: { type: 'integer', default: 7, min: 1, max: 9, about: 'How many layers are added.' },
    gain: { type: 'number', default: 0.53, min: 0.3, max: 0.6, about: 'How much strength each layer keeps.' },
    sea: { type: 'number', default: 0.03, min: -0.8, max: 0.5, about: 'The height of the water.' },
    ice: { type: 'number', default: 0.3, min: 0, max: 1, about: 'How far the polar caps reach.' },
    clouds: { type: 'number', default: 0.5, min: 0, max: 1, about: 'How much cloud there is.' },
    air: { type: 'number', default: 0.8, min: 0, max: 1, about: 'How brightly the atmosphere glows.' },
    sun: {
      type: 'number',
      default: 150,
      min: 0,
      max: 360,
      about: 'Where the light comes from, in degrees from the right.',
    },
    phase: {
      type: 'number',
      default: 48,
      min: 0,
      max: 130,
      about: 'The angle between us and the sun, in degrees. At 0 the disc is full.',
    },
    tilt: { type: 'number', default: 20, min: -90, max: 90, about: "The axis's lean, in degrees." },
    spin: { type: 'number', default: 0.02, min: 0, max: 0.25, about: 'Turns a second.' },
    water: { type: 'colour', default: '#0b3d86' },
    lowland: { type: 'colour', default: '#3f8a3c' },
    highland: { type: 'colour', default: '#c9a66b' },
    sky: { type: 'colour', default: '#6db4ff' },
  },
  presets: {
    asteroid: {
      relief: 0.55,
      scale: 0.9,
      gain: 0.48,
      sea: -0.8,
      ice: 0,
      clouds: 0,
      air: 0,
      spin: 0.05,
      lowland: '#857a70',
      highland: '#c4b8a8',
    },
    desert: {
      relief: 0.1,
      sea: -0.8,
      ice: 0.18,
      clouds: 0,
      air: 0.5,
      scale: 1.8,
      lowland: '#a8482a',
      highland: '#efb072',
      sky: '#ffb38a',
    },
    crescent: { phase: 95, sun: 25, air: 1, sea: 0.1 },
    alien: {
      relief: 0.22,
      scale: 2.4,
      gain: 0.45,
      sea: 0,
      ice: 0,
      clouds: 0.2,
      water: '#0aa5a0',
      lowland: '#7a2f9e',
      highland: '#ffb86b',
      sky: '#8affd8',
    },
  },
  stages: {
    depth: { range: [0, 1.2], about: 'How near to us each ray met the surface.' },
    height: { range: [-0.6, 0.6], about: 'The fBm that moves the surface, in full detail.' },
    normal: { range: [-1, 1], about: 'The way that the surface faces, as red, green and blue.' },
    light: { range: [0, 1], about: 'How squarely it faces the sun.' },
  },

  // `turn` takes a direction from our view to the body: it leans the axis, then spins about it.
  prepare(u) {
    const [leanCos, leanSin] = directionAt(u.tilt / 360);
    const [cos, sin] = directionAt(u.time * u.spin);
    const turn = [
      cos * leanCos,
      -leanSin,
      sin * leanCos,
      cos * leanSin,
      leanCos,
      sin * leanSin,
      -sin,
      0,
      cos,
    ];
    const perPixel = (2.4 + 0.7 * u.relief) / Math.min(u.width, u.height);
    const toSun = lightFrom(u.sun, 90 - u.phase);
    return {
      turn,
      perPixel,
      toSun,
      toGlint: lightFrom(u.sun, 90 - u.phase / 2),
      layers: visibleOctaves(u.octaves, 1.5 * perPixel * u.scale),
    };
  },

  caveats: (u) => [octavesCaveat(u.layers, u.octaves)],

  pixel(x, y, u) {
    const px = (x - 0.5 * u.width) * u.perPixel;
    const py = (y - 0.5 * u.height) * u.perPixel;
    const away = length(px, py);

    // Behind it all are stars, and the glow of the air.
    const star = smoothstep(0.997, 1.001, random(Math.floor(x), Math.floor(y), u.seed));
    const sunward = smoothstep(-0.7, 0.9, (px * u.toSun[0] + py * u.toSun[1]) / Math.max(away, 1));
    const halo = u.air * sunward * Math.exp(-22 * Math.max(away - 1, 0));
    const colour = [0, 0, 0];
    for (let c = 0; c < 3; c++) colour[c] = mix(SPACE[c] + star * star, u.sky[c], halo);

    // Stride along the ray until it passes under the surface, or else keep its nearest miss.
    // It starts two pixels clear: from one, the highest ground would lie just at the limit of a near miss.
    const bound = 1 + u.relief * HIGHEST + 2 * u.perPixel;
    const entry = Math.sqrt(Math.max(bound * bound - away * away, 0));
    let miss = u.perPixel;
    let depth = entry;
    for (let z = entry, lastGap = 1; z > -entry; z -= STRIDE) {
      const radius = Math.max(length(px, py, z), 0.01);
      const height = heightAt(
        px / radius,
        py / radius,
        z / radius,
        Math.min(u.layers, OUTLINE_LAYERS),
        u.seed,
        u,
      );
      const gap = radius - 1 - u.relief * Math.max(height, u.sea);
      if (gap < miss) {
        miss = Math.max(gap, 0);
        depth = gap < 0 ? z + (STRIDE * gap) / (gap - lastGap) : z;
      }
      if (gap < 0) break;
      lastGap = gap;
    }
    if (miss >= u.perPixel) return colour;
    const body = 1 - miss / u.perPixel;
    stage('depth', depth);

    // Read the height there in full, and a step away each way for its slope.
    const radius = length(px, py, depth);
    const upX = px / radius;
    const upY = py / radius;
    const upZ = depth / radius;
    const apart = clamp(u.perPixel, 0.002, 0.02);
    const height = heightAt(upX, upY, upZ, u.layers, u.seed, u);
    const slopeX = (heightAt(upX + apart, upY, upZ, u.layers, u.seed, u) - height) / apart;
    const slopeY = (heightAt(upX, upY + apart, upZ, u.layers, u.seed, u) - height) / apart;
    const slopeZ = (heightAt(upX, upY, upZ + apart, u.layers, u.seed, u) - height) / apart;
    const land = smoothstep(-u.perPixel, u.perPixel, height - u.sea);
    stage('height', height);

    // On land, the part of the slope that lies along the ground tips the normal.
    const tip = land * (u.relief + 0.1);
    const upright = 1 + tip * (slopeX * upX + slopeY * upY + slopeZ * upZ);
    const normalX = upright * upX - tip * slopeX;
    const normalY = upright * upY - tip * slopeY;
    const normalZ = upright * upZ - tip * slopeZ;
    const size = length(normalX, normalY, normalZ);
    const day = smoothstep(-0.2, 0.7, facing(upX, upY, upZ, u.toSun));
    const light = Math.max(facing(normalX, normalY, normalZ, u.toSun) / size, 0) * Math.min(4 * day, 1);
    stage('normal', normalX / size, normalY / size, normalZ / size);
    stage('light', light);

    // Paint sea, land and ice, then cloud and air over them.
    const latitude = Math.abs(u.turn[1] * upX + u.turn[4] * upY);
    const ice = smoothstep(0, 0.03, latitude + 0.35 * height - 1.25 + u.ice) * Math.min(10 * u.ice, 1);
    const shallow = 0.35 * smoothstep(-0.1, 0.02, height - u.sea);
    const glint = 0.4 * (1 - land) * smoothstep(0.97, 1.02, facing(upX, upY, upZ, u.toGlint));
    const vapour = heightAt(1.8 * upX + height, 3.2 * upY, 1.8 * upZ, u.layers - 1, u.seed + 1, u);
    const cloud = Math.min(4 * u.clouds, 0.95) * smoothstep(0, 0.4, vapour + 0.6 * u.clouds - 0.3);
    const rim = u.air * day * (1 - upZ) * (1 - upZ) * 0.8;
    for (let c = 0; c < 3; c++) {
      const soil = mix(u.lowland[c], u.highland[c], smoothstep(0, 0.35, height - Math.max(u.sea, -0.15)));
      const ground = mix(mix(mix(u.water[c], u.sky[c], shallow) + glint, soil, land), 0.95, ice);
      const lit = mix(ground * mix(0.06, 1.2, light), mix(0.05, 1, day), cloud);
      colour[c] = mix(colour[c], Math.min(mix(lit, u.sky[c], Math.min(rim, 1)), 1), body);
    }
    return colour;
  },
});
