import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../src/core/parity/check.ts';
import { unsetUniforms } from '../../src/sides/shader/scene-uniforms.ts';
import { explain } from '../../src/tools/diagnosis/explain.ts';
import { lint } from '../../src/tools/lint/lint.ts';
import { folderWith, sketchFiles } from '../support/files.ts';
import { painterOf } from '../support/painter.ts';
import { sceneOf, useSession } from '../support/session.ts';

const session = useSession();
const PIXEL = { x: 0, y: 0, width: 1, height: 1 };

/** `passes` has each buffer's colour in JavaScript and in GLSL, and `picture` the same. `at(name)` is this cell's first number. */
function sketchWith(passes, [js, glsl], fields = '') {
  const inJs = (code) => `(x, y, u) => ${code.replace(/\bat\((\w+)\)/g, 'lib.cellAt(u.$1, x | 0, y | 0)')}`;
  const inGlsl = (code) => `uniform float u_time; uniform int u_generation;
${[...new Set(code.match(/(?<=\bat\()\w+/g))].map((name) => `uniform sampler2D u_${name};`).join('')}
void main() { float x = gl_FragCoord.x, y = gl_FragCoord.y;
  fragColor = ${code.replace(/\bat\((\w+)\)/g, 'texelFetch(u_$1, ivec2(x, y), 0).x')};
}`;
  const buffers = Object.entries(passes).map(([name, [code]]) => `${name}: ${inJs(code)}`);
  const files = sketchFiles('test', `${fields} buffers: { ${buffers} },\npixel: ${inJs(js)}`, inGlsl(glsl));
  for (const [name, [, code]] of Object.entries(passes))
    if (code) files[`shaders/test.${name}.frag`] = sketchFiles('test', '', inGlsl(code))['shaders/test.frag'];
  return join(folderWith(files), 'sketches/test.ts');
}

const grey = (js, glsl = js) => [js, `vec4(vec3(${glsl}), 1)`];

test("a pass reads an earlier buffer from this frame, and its own or a later one from the last, at each frame's time", async () => {
  const passes = {
    own: grey('at(own) + 1.0'),
    early: grey('at(late)'),
    late: grey('at(own) * 10.0'),
    clock: grey(
      'at(clock) + Math.round(u.time * 60) + u.generation',
      'at(clock) + round(u_time * 60.0) + float(u_generation)',
    ),
  };
  const all = 'at(own), at(early), at(late), at(clock)';
  const sketch = sketchWith(passes, [`[${all}]`, `vec4(${all})`], 'feedback: true,');
  for (const frame of [1, 2, 30, 3]) {
    const scene = await sceneOf(session, sketch, { size: '3x2', frame: String(frame) });
    for (const backend of ['cpu', 'simd', 'gpu'])
      expect([...(await painterOf(session, backend, scene).paint(PIXEL))], backend).toEqual([
        frame,
        10 * (frame - 1),
        10 * frame,
        frame * (frame - 1),
      ]);
    expect(await check(scene)).toMatchObject({ verdict: 'exact', grid: { cells: 24 } });
  }
});

const chain = (middle, fields?) =>
  sketchWith(
    {
      first: grey('x / 32.0'),
      middle: grey('at(first) * 0.75 + y / 64.0', middle),
      last: grey('at(middle) * 0.5'),
    },
    grey('at(last)'),
    fields,
  );

test('a wrong middle pass is named as the first that differs, with its line', async () => {
  const right = await sceneOf(session, chain('at(first) * 0.75 + y / 64.0'), { size: '32x32', time: '3000' });
  expect((await check(right)).verdict).toMatch(/exact|match/);

  const scene = await sceneOf(session, chain('at(first) * 0.75 - y / 64.0'), { size: '32x32' });
  const [cells, cause] = await explain(session, scene, await check(scene));
  expect(cells.message).toMatch(/^The first pass that differs is middle: 1024 of 1024 cells differ\./);
  expect(cause).toMatchObject({
    buffer: 'middle',
    file: expect.stringMatching(/test\.middle\.frag$/),
    line: 7,
  });
});

test('with feedback it is named at the frame where it first goes wrong', async () => {
  const sketch = chain(
    'at(first) * 0.75 + y / 64.0 + (u_generation == 6 ? 1.0 : u_generation > 6 ? at(last) : 0.0)',
    'feedback: true,',
  );
  const scene = await sceneOf(session, sketch, { size: '4x4', frame: '20' });
  const [{ message }] = await explain(session, scene, await check(scene));
  expect(message).toContain('differs is middle: 16 of 16 cells differ in frame 7,');
});

test('a trail that fades matches with no word on rounding, unless one frame of it is wrong', async () => {
  const fade = 'at(ink) * 0.9 + x / 80.0';
  const verdictOf = async (glsl: string) => {
    const sketch = sketchWith({ ink: grey(fade, glsl) }, grey('at(ink)'), 'feedback: true,');
    return check(await sceneOf(session, sketch, { size: '8x8', frame: '18' }));
  };
  expect((await verdictOf(fade)).verdict).toBe('match');
  expect(await verdictOf(`u_generation == 15 ? 0.0 : ${fade}`)).toMatchObject({
    verdict: 'mismatch',
    grid: { generation: 15 },
  });
});

test('an error too small to see in its own pass is a mismatch where a later one makes it large', async () => {
  const sketch = sketchWith({ faint: grey('x / 32000.0', 'x / 16000.0') }, grey('at(faint) * 500.0'));
  expect((await check(await sceneOf(session, sketch, { size: '32x32' }))).verdict).toBe('mismatch');
});

test('lint looks into every pass', async () => {
  const findings = await lint(
    session,
    await sceneOf(session, chain('sqrt(at(first) - 0.1)'), { size: '8x8' }),
  );
  expect(findings[0]).toMatchObject({ kind: 'undefined', buffer: 'middle', line: 7 });
});

test('a pass that names a missing buffer is told so, with its line', async () => {
  expect(unsetUniforms(await sceneOf(session, chain('at(frist)')))).toContainEqual(
    expect.objectContaining({
      message: expect.stringContaining('no buffer "frist"'),
      file: expect.stringMatching(/middle/),
      line: 5,
    }),
  );
});

const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`b${at}`, grey('0.0')]));

test.each([
  [
    'a shader that reads ahead',
    () => chain('at(last)'),
    '2',
    /test\.middle\.frag:5: u_last is read before.*feedback: true/,
  ],
  [
    'a loop that reads ahead',
    () => sketchWith({ a: grey('at(a)', '0.0') }, grey('0.0')),
    '2',
    /u\.a is read before/,
  ],
  ['a fault in a pass', () => chain('nothing'), '2', /test\.middle\.frag:7:/],
  ['a missing shader', () => sketchWith({ a: ['0'] }, grey('0.0')), '2', /needs the shader test\.a\.frag/],
  ['too many buffers', () => sketchWith(many(9), grey('0.0')), '2', /at most 8 buffers/],
  [
    'too long a side',
    () => sketchWith(many(1), grey('0.0')),
    '4097x1',
    /b0 would be 4097x1, past the limit of 4096/,
  ],
  ['too many cells', () => sketchWith(many(2), grey('0.0')), '4096', /33554432 cells in all/],
])('%s is refused', async (_, sketch, size, message) => {
  await expect(sceneOf(session, sketch(), { size }).then((scene) => check(scene))).rejects.toThrow(message);
});
