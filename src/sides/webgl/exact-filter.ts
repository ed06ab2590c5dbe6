// A GPU blends a texture's pixels with weights of as few as 8 bits, which at a hard edge is past the tolerance.
// So each read is made of four, at sixteenths of a pixel, where those weights are exact, and the shader blends them.
// All four lie in one quarter of a pixel, across which any filter is flat or bilinear, so no sampler changes its ways.

import { isTable } from '../../core/state/inputs.ts';
import { HEADER } from '../../glsl/passes/wrapper.ts';
import { type Pass, samplingKey } from '../shader/device.ts';

const blended = (name: string, level: string, setUp: string, read: (place: string) => string) => `
vec4 ${name}(sampler2D s, vec2 p, float ${level}) {
  vec2 size = vec2(textureSize(s, 0)), first = floor(2.0 * p * size) * 0.5 + 0.0625;
  vec2 low = first / size, high = (first + 0.375) / size, share = (p * size - first) / 0.375;
  ${setUp}
  vec4 a = ${read('low')}, b = ${read('vec2(high.x, low.y)')};
  vec4 c = ${read('vec2(low.x, high.y)')}, d = ${read('high')};
  vec4 below = a + (b - a) * share.x, above = c + (d - c) * share.x;
  return below + (above - below) * share.y;
}`;

const SLOPES = 'vec2 across = dFdx(p) * exp2(bias), up = dFdy(p) * exp2(bias);';

/** It ends on the header's last line again, so that a driver's errors keep their places. */
const FILTERS = `
${blended('diptych_texture', 'bias', SLOPES, (place) => `textureGrad(s, ${place}, across, up)`)}
${blended('diptych_textureLod', 'level', '', (place) => `textureLod(s, ${place}, level)`)}
vec4 diptych_texture(sampler2D s, vec2 p) { return diptych_texture(s, p, 0.0); }
#define texture diptych_texture
#define textureLod diptych_textureLod
#line 2
`;

/** For a pass whose values are read back. One that has no picture is left as it is, and so are channels, whose cells may hold state. */
export function withExactFilter(pass: Pass): Pass {
  const hasPicture = Object.entries(pass.uniforms).some(
    ([name, value]) => isTable(value) && value.smooth && !pass.uniforms[samplingKey(name)],
  );
  return hasPicture ? { ...pass, program: pass.program.replace(HEADER, HEADER + FILTERS) } : pass;
}
