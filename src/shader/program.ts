// Wraps a shader so that it can be painted in tiles, nudged, stopped at a stage and read back as bytes.
import { Problem } from '../problem.ts';
import { blankComments, placeOf, type ShaderSource } from './source.ts';
import { checkStageCalls, numberStageCalls, removeStageCalls } from './stage-calls.ts';

/** The wrapper's own uniforms. */
export const WRAPPER = {
  /** vec3: the region's x, y and spacing. */
  region: 'diptych_region',
  /** int: 1 to 4 writes that channel's float as four bytes; 0 writes the colour. */
  channel: 'diptych_channel',
  /** int: the index of the stage to show. */
  stage: 'diptych_stage',
  /** vec2: that stage's range. */
  range: 'diptych_range',
} as const;

// On one line after the version, so that a line of the program is always that of the source plus HEADER_LINES.
const HEADER_LINES = 2;
const PRECISION = 'precision highp float; precision highp int; precision highp sampler2D;';
const COORDINATES = `uniform vec3 ${WRAPPER.region}; uniform int ${WRAPPER.channel}; vec4 diptych_coord;`;
const STAGES = [
  `uniform int ${WRAPPER.stage}; uniform vec2 ${WRAPPER.range}; vec4 diptych_marked = vec4(0.0);`,
  `vec3 diptych_scale(vec3 v) { return (v - ${WRAPPER.range}.x) / (${WRAPPER.range}.y - ${WRAPPER.range}.x); }`,
  `void diptych_mark(int i, vec3 v) { if (i == ${WRAPPER.stage}) diptych_marked = vec4(diptych_scale(v), 1.0); }`,
  `void diptych_mark(int i, vec2 v) { diptych_mark(i, vec3(v, ${WRAPPER.range}.x)); }`,
  'void diptych_mark(int i, float v) { diptych_mark(i, vec3(v)); }',
].join(' ');

const VERSION = /^[ \t]*#[ \t]*version\b.*/m;
const OUTPUT = /(?:layout\s*\([^)]*\)\s*)?\bout\s+((?:(?:high|medium|low)p\s+)?vec4\s+(\w+)\s*;)/;

// p5 cuts shader text apart at "void main". With two spaces it leaves the text alone.
const footer = (colour: string): string => `
out vec4 diptych_colour;
void  main() {
  diptych_coord = vec4(gl_FragCoord.xy * ${WRAPPER.region}.z + ${WRAPPER.region}.xy, gl_FragCoord.zw);
  diptych_main();
  diptych_colour = ${colour};
  if (${WRAPPER.channel} > 0) {
    uvec4 bits = floatBitsToUint(diptych_colour);
    uvec2 pair = ${WRAPPER.channel} < 3 ? bits.xy : bits.zw;
    uint word = (${WRAPPER.channel} & 1) == 1 ? pair.x : pair.y;
    diptych_colour = vec4((uvec4(word) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
  }
}
`;

/** The text that the driver compiles. With `showStages` it paints a stage; without, the stage calls are gone. */
export function buildProgram(source: ShaderSource, stages: readonly string[], showStages: boolean): string {
  const code = blankComments(source.text);
  checkStageCalls(code, source, stages);
  const output = OUTPUT.exec(code)?.[2];
  if (!output)
    throw new Problem('compile', 'The shader declares no output, such as "out vec4 fragColor;".', {
      file: source.files[0],
    });

  const body = (showStages ? numberStageCalls(code, stages) : removeStageCalls(code))
    .replace(VERSION, '')
    .replace(OUTPUT, '$1')
    .replace(/\bmain(?=\s*\()/g, 'diptych_main')
    .replace(/\bvoid main/g, 'void  main')
    .replace(/\bgl_FragCoord\b/g, 'diptych_coord');
  const header = `#version 300 es\n${PRECISION} ${COORDINATES} ${showStages ? STAGES : ''}\n`;
  return header + body + footer(showStages ? 'diptych_marked' : output);
}

/** Turns a driver's log of a built program into a problem at the person's own file and line. */
export function explainCompileLog(log: string, source: ShaderSource): Problem {
  const [, line, cause] = /ERROR: \d+:(\d+): (.*)/.exec(log) ?? [log, '0', log.trim()];
  const message = cause
    .replaceAll('diptych_coord', 'gl_FragCoord')
    .replaceAll('diptych_main', 'main')
    .replaceAll('diptych_mark', 'stage');
  return new Problem('compile', message, placeOf(source, Number(line) - HEADER_LINES));
}
