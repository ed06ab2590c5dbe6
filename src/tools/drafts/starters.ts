// What a blank side starts from. The two paint the same picture.
export const STARTERS = {
  cpu: `// x and y count pixels from the bottom left. Colours go from 0 to 1.
const title = 'My sketch';

const params = {
  blue: { type: 'number', default: 0.6, min: 0, max: 1 },
};

function pixel(x, y, u) {
  return [x / u.width, y / u.height, u.blue];
}
`,
  shader: `#version 300 es
// gl_FragCoord counts pixels from the bottom left. Colours go from 0 to 1.
uniform vec2 u_resolution;
uniform float u_blue = 0.6; // 0..1

out vec4 fragColor;

void main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;
  fragColor = vec4(uv.x, uv.y, u_blue, 1.0);
}
`,
  step: `#version 300 es
// One cell of the next generation, from the last one's grid.
uniform sampler2D u_grid;

out vec4 cell;

void main() {
  cell = texelFetch(u_grid, ivec2(gl_FragCoord.xy), 0);
}
`,
};
