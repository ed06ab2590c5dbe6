/** The uniforms of what program.ts wraps around a shader. Whoever only runs a program needs no parser for them. */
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
} as const;
