// The twin library. Each file has a GLSL twin of the same name in shaders/lib, except for
// GLSL's own built-ins and for helpers that only `prepare` calls.
export * from './built-ins.ts';
export * from './gradient-noise.ts';
export * from './hash.ts';
export * from './octaves.ts';
export * from './table.ts';
export * from './truchet.ts';
export * from './value-noise.ts';
export * from './wood.ts';
export * from './wrap.ts';
