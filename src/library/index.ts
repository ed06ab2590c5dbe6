// The twin library. Each file has a GLSL twin of the same name in shaders/lib, except for
// GLSL's own built-ins and colour arithmetic, and for helpers that only `prepare` and `caveats` call.

export * from './angle.ts';
export * from './built-ins.ts';
export * from './caveats.ts';
export * from './cellular-noise.ts';
export * from './colour.ts';
export * from './contours.ts';
export * from './distance.ts';
export * from './distance-3d.ts';
export * from './ease.ts';
export * from './fractal.ts';
export * from './gradient-noise.ts';
export * from './gradient-noise-3d.ts';
export * from './hash.ts';
export * from './hillshade.ts';
export * from './octaves.ts';
export * from './p5.ts';
export * from './palette.ts';
export * from './passages.ts';
export * from './perlin-noise.ts';
export * from './picture.ts';
export * from './scatter.ts';
export * from './simplex-noise.ts';
export * from './simplex-noise-3d.ts';
export * from './table.ts';
export * from './truchet.ts';
export { blendCorners, tiledValueNoise, valueNoise } from './value-noise.ts';
export * from './value-noise-3d.ts';
export * from './view.ts';
export * from './wood.ts';
export * from './wrap.ts';
