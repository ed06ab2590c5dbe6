// The sequential maze algorithms. They run on the CPU alone, and have no GLSL twins.
export * from './algorithms.ts';
export * from './carving.ts';
export * from './disjoint-sets.ts';
export * from './maze.ts';
export * from './replay.ts';
export * from './solve.ts';
