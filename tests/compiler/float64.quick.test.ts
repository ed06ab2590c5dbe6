import { expect, test } from 'vitest';
import { analyse } from '../../src/glsl/compiler/compile.ts';
import { generate as toJavaScript } from '../../src/glsl/float64/generate.ts';
import { ScalarInstance } from '../../src/glsl/float64/instance.ts';
import { paint } from '../../src/sides/float64/instances.ts';
import { generate } from './generate.ts';
import { HEADER, run } from './run.ts';

function instanceOf(text: string, mode = {}, uniforms = {}) {
  const instance = new ScalarInstance(toJavaScript(analyse(text), { precision: 'float64', ...mode }));
  for (const slot of instance.uniforms)
    if (slot.type.scalar && slot.name in uniforms) instance.setUniform(slot, uniforms[slot.name]);
  instance.setTextures(({ name }) => uniforms[name]);
  return instance;
}

const main = (body: string, before = '') => `${HEADER}${before} void main() { ${body} }`;
const numbers = (values: Float32Array) => Array.from(values, (value) => value + 0);

function expectAsCompiled(text: string, uniforms = {}) {
  const wanted = numbers(run(text, 6, 6, uniforms));
  for (const isTaped of [false, true]) {
    const instance = instanceOf(text, { precision: 'float32', isTaped }, uniforms);
    expect(numbers(paint(instance, { x: 0, y: 0, width: 6, height: 6 }))).toEqual(wanted);
  }
}

const [first, count] = (process.env.DIPTYCH_FUZZ ?? '1+4').split('+').map(Number);
test.for(Array.from({ length: count }, (_, index) => first + index))(
  'rounded to float32, generated program %d gives the very values of the compiler',
  (seed) => expectAsCompiled(generate(seed), { u_seed: [seed % 3] }),
);

const TABLE = { width: 2, height: 2, data: Float32Array.of(0.1, 0.9, 0.4, 0.3), isLinear: true };

test.for([
  ['derivatives', 'float v = p.x * p.x * p.y; colour = vec4(dFdx(v), dFdy(v), fwidth(v), dFdy(dFdx(v)));'],
  ['textures', 'colour = texture(table, p / 5.0) + texelFetch(table, ivec2(p), 0);'],
  [
    'an index into a swizzle',
    'vec4 v = vec4(p, 7, 8); v.wzx[int(p.x) % 3] += 1.0; colour = v * v.zx[int(p.y)];',
  ],
  ['a discarded pixel', 'colour = vec4(1); if (p.x > p.y) discard;'],
  ['packing', 'colour = vec4(unpackHalf2x16(packHalf2x16(p / 7.0)), round(p));'],
])('%s are as in the compiler', ([, body]) =>
  expectAsCompiled(main(`vec2 p = gl_FragCoord.xy; ${body}`, 'uniform sampler2D table;'), { table: TABLE }),
);

test('floats are doubles with their written digits, and integers still wrap', () => {
  const text = main('colour = vec4(0.1 + 0.2, sin(1e9), float(65537u * 65537u), float(0x7fffffff + 1));');
  const colour = Array.from(instanceOf(text).colourAt(0.5, 0.5)).slice(0, 4);
  expect(colour).toEqual([0.1 + 0.2, Math.sin(1e9), 131073, -(2 ** 31)]);
});

test('an endless loop is stopped at its line', () => {
  const instance = instanceOf(main('\nwhile (gl_FragCoord.x > 0.0) colour.x++;'));
  expect(() => instance.colourAt(0.5, 0.5)).toThrow(expect.objectContaining({ at: { line: 4, column: 1 } }));
});

test('a tape leads from a channel back to the inputs, and a change alters what follows', () => {
  const text = main('\ncolour = vec4(twice(gl_FragCoord.x));', 'float twice(float v) { return v * 2.0; }');
  const instance = instanceOf(text, { isTaped: true });
  const { sites, values, lefts, calls, colour } = instance.tapeAt(1.5, 0.5);
  const way = [];
  for (let entry = colour[0]; entry > 0; entry = lefts[entry]) {
    const { operation, name } = instance.sites[sites[entry]];
    way.push([name ?? operation, values[entry], instance.sites[sites[calls[entry]]]?.name]);
  }
  expect(way).toEqual([
    ['colour.x', 3, 'main'],
    ['return', 3, 'twice'],
    ['*', 3, 'twice'],
    ['v', 1.5, 'main'],
    ['gl_FragCoord.x', 1.5, undefined],
  ]);

  const added = (_, site, value, a, b) => (instance.sites[site].operation === '*' ? a + b : value);
  expect(instance.colourAt(1.5, 0.5, added)[0]).toBe(3.5);
});
