// What a sketch imports from 'diptych'.
export * from './lib/index.ts';
export * from './maze/index.ts';
export { type Colour, defineSketch, type Sketch } from './sketch/define.ts';
export { stage } from './sketch/stage.ts';
