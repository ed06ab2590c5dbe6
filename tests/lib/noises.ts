import * as lib from 'diptych';

type At = (x: number, y: number, z: number, seed: number) => number;

export interface Noise {
  include: string;
  /** The call in GLSL, at `p.xyz` with the seed `int(p.w)`. */
  glsl: string;
  at: At;
  range: [low: number, high: number];
  /** No two points differ by more than this times their distance. */
  steepest: number;
  /** Travelling by a cell takes this many cells of `seedAt3d`, along x, y and z. */
  travel?: [number, number, number];
  /** The noise that this one is within its first period, if it tiles by `PERIOD`. */
  tiles?: string;
}

export const byName = (name: string) => Reflect.get(lib, name);

export const PERIOD = [5, 4, 3] as const;

/** A noise in the plane and in space, and the tiled form of each. */
function family(kind: string, range: Noise['range'], steepest: number, way = 1, include3d = '-3d') {
  const name = `${kind}Noise`;
  const tiled = `tiled${name[0].toUpperCase()}${name.slice(1)}`;
  const [periodX, periodY] = PERIOD;
  const flat = { include: `${kind}-noise.glsl`, range, steepest };
  const solid = { ...flat, include: `${kind}-noise${include3d}.glsl` };
  return {
    [name]: {
      ...flat,
      glsl: `${name}(p.xy, int(p.w))`,
      at: (x, y, _, seed) => byName(name)(x, y, seed),
      travel: [way, way, 0],
    },
    [`${name}3d`]: {
      ...solid,
      glsl: `${name}3d(p.xyz, int(p.w))`,
      at: byName(`${name}3d`),
      travel: [way, way, way],
    },
    [tiled]: {
      ...flat,
      glsl: `${tiled}(p.xy, ivec2(${periodX}, ${periodY}), int(p.w))`,
      at: (x, y, _, seed) => byName(tiled)(x, y, periodX, periodY, seed),
      tiles: name,
    },
    [`${tiled}3d`]: {
      ...solid,
      glsl: `${tiled}3d(p.xyz, ivec3(${PERIOD}), int(p.w))`,
      at: (x, y, z, seed) => byName(`${tiled}3d`)(x, y, z, ...PERIOD, seed),
      tiles: `${name}3d`,
    },
  };
}

export const NOISES: Record<string, Noise> = {
  ...family('value', [0, 1], 2.6),
  ...family('gradient', [-1, 1], 5),
  ...family('simplex', [-1, 1], 10, 2),
  ...family('cellular', [0, 1], 1, 1, ''),
  perlinNoise: {
    include: 'perlin-noise.glsl',
    glsl: 'perlinNoise(p.xyz)',
    at: lib.perlinNoise,
    range: [-1.04, 1.04],
    steepest: 5,
  },
};

const sum = (name: string, range: Noise['range'], steepest: number): Noise => ({
  include: 'fractal.glsl',
  glsl: `${name}(p.xy, 3.5, 2.0, 0.5, int(p.w))`,
  at: (x, y, _, seed) => byName(name)(x, y, 3.5, 2, 0.5, seed),
  range,
  steepest,
  travel: [1, 1, 0],
});

export const FRACTALS: Record<string, Noise> = {
  fbm: sum('fbm', [-1, 1], 10),
  turbulence: sum('turbulence', [0, 1], 10),
  ridges: sum('ridges', [0, 1], 20),
  warpedFbm: {
    ...sum('fbm', [-1, 1], 50),
    glsl: 'warpedFbm(p.xy, 1.5, 3.5, 2.0, 0.5, int(p.w))',
    at: (x, y, _, seed) => lib.warpedFbm(x, y, 1.5, 3.5, 2, 0.5, seed),
  },
  fbm3d: {
    ...sum('fbm', [-1, 1], 10),
    glsl: 'fbm3d(p.xyz, 2.5, 3.0, 0.25, int(p.w))',
    at: (x, y, z, seed) => lib.fbm3d(x, y, z, 2.5, 3, 0.25, seed),
    travel: [1, 1, 1],
  },
};
