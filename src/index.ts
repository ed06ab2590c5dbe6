// What a sketch imports from 'diptych'.

export { type Colour, defineSketch, type Sketch } from './core/sketch/define.ts';
export { stage } from './core/sketch/stage.ts';
export * from './library/index.ts';
export * from './library/maze/index.ts';
