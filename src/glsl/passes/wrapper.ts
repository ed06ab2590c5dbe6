// What program.ts wraps around a shader. Whoever only runs a program needs no parser for it.

/** Its uniforms. */
export const WRAPPER = {
  /** vec3: the region's x, y and spacing. */
  region: 'diptych_region',
  /** vec2: the whole picture's size, for texture coordinates. */
  size: 'diptych_size',
  /** int: 1 to 4 writes that channel's float as four bytes; 0 writes the colour. */
  channel: 'diptych_channel',
  /** int: the index of the stage to show. */
  stage: 'diptych_stage',
  /** vec2: that stage's range. */
  range: 'diptych_range',
  /** sampler2D: the buffer that a pass with a budget paints, as it was. */
  last: 'diptych_last',
} as const;

const PRECISION = 'precision highp float; precision highp int; precision highp sampler2D;';
const COORDINATES = `uniform vec3 ${WRAPPER.region}; uniform int ${WRAPPER.channel}; vec4 diptych_coord;`;

/** A program's first two lines. More may follow on the second. */
export const HEADER = `#version 300 es\n${PRECISION} ${COORDINATES}`;

// The two spaces before `main` keep p5 from cutting the text apart there.
export const footer = (run: string, colour: string, after = ''): string => `
out vec4 diptych_colour; ${run.includes('diptych_uv') ? `uniform vec2 ${WRAPPER.size};` : ''}
void  main() {
  diptych_coord = vec4(gl_FragCoord.xy * ${WRAPPER.region}.z + ${WRAPPER.region}.xy, gl_FragCoord.zw);
  ${run.includes('diptych_uv') ? `vec2 diptych_uv = diptych_coord.xy / ${WRAPPER.size};` : ''}
  ${run}
  diptych_colour = ${colour};
  ${after}
  if (${WRAPPER.channel} > 0) {
    uvec4 bits = floatBitsToUint(diptych_colour);
    uvec2 pair = ${WRAPPER.channel} < 3 ? bits.xy : bits.zw;
    uint word = (${WRAPPER.channel} & 1) == 1 ? pair.x : pair.y;
    diptych_colour = vec4((uvec4(word) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
  }
}
`;
