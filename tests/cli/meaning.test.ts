// `verify` checks what was meant, or says why it cannot.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inProcess } from '../support/cli.ts';
import { folderWith, sketchFiles } from '../support/files.ts';

const env = { DIPTYCH_DRIVER: process.env.DIPTYCH_TEST_DRIVER ?? 'auto' };
const GREY = 'void main() { fragColor = vec4(vec3(0.5), 1.0); }';
const BLACK = 'void main() { gl_FragColor = vec4(0, 0, 0, 1); }';

const run = (command: string, cwd: string) =>
  inProcess([...command.split(' '), '--size', '8', '--json'], { cwd, env });
const messagesOf = ({ results }) => results.flatMap(({ findings }) => findings.map(({ message }) => message));

test.each(['verify', 'verify --self', 'lint'])(
  '%s with nothing to check does not take the catalogue',
  async (command) => {
    const answer = await run(command, folderWith({ 'a.frag': BLACK }));
    expect([answer.status, messagesOf(answer)]).toEqual([
      2,
      [expect.stringContaining('There is nothing to')],
    ]);
  },
);

test("a result says when a name is the catalogue's, and a sketch of one's own hides that", async () => {
  const kindsIn = async (files) =>
    (await run('verify wood', folderWith(files))).results[0].findings.map(({ kind }) => kind);
  expect(await kindsIn({ 'wood.frag': BLACK })).toEqual(['catalogue']);
  expect(await kindsIn(sketchFiles('wood', 'pixel: () => 0.5', GREY))).toEqual([]);
});

describe('a config file in a folder above', () => {
  const project = folderWith({
    'diptych.config.json': '{ shaders: [{ shader: "gl/a.frag", reference: "a.js" }] }',
    'gl/a.frag': BLACK,
    'a.js': 'export default () => 1;',
    'other/.git/HEAD': '',
    ...sketchFiles('grey', 'pixel: () => 0.5', GREY),
  });
  const verdicts = async (command, folder) =>
    (await run(command, join(project, folder))).results.map(({ name, verdict }) => `${name} ${verdict}`);

  test('is found, with the sketches beside it', async () => {
    expect(await verdicts('verify', 'gl')).toEqual(['a mismatch', 'grey exact']);
    expect(await verdicts('verify a.frag', 'gl')).toEqual(['a mismatch']);
  });

  test('is not found from another repository', async () => {
    expect(await verdicts('verify', 'other')).toEqual(['diptych error']);
  });
});

test('two sketches with one id are an error, and the others are checked', async () => {
  const cwd = folderWith({
    ...sketchFiles('fog', 'pixel: () => 0', GREY),
    ...sketchFiles('grey', 'pixel: () => 0.5', GREY),
    'sketches/fog.js': 'export default { title: "Fog", pixel: () => 0.5 };',
  });
  const answer = await run('verify', cwd);
  expect(answer.results.map(({ verdict }) => verdict)).toEqual(['error', 'exact']);
  expect(messagesOf(answer)).toEqual([expect.stringMatching(/fog.ts: .*fog.js has the id "fog" too/)]);
});

test.each([
  [
    '{ "shaders": [{ "shader": "a.frag", "self": true }],\n shaders: [{ "shader": "a.frag", "self": true }] }',
    'shaders',
  ],
  ['// Mine.\n{ "shaders": [{ "shader": "a.frag", "self": true, "set": { "k": 1, \'\\u006b\': 2 } }] }', 'k'],
])('a repeated key in the config is an error', async (config, key) => {
  const answer = await run('verify', folderWith({ 'diptych.config.json': config, 'a.frag': BLACK }));
  expect([answer.status, messagesOf(answer)]).toEqual([
    2,
    [expect.stringContaining(`json:2: "${key}" is given twice`)],
  ]);
});

test.each([
  ['param: {}, pixel: () => 0.5', /Unknown field "param"\. Choose from: .*params/],
  ['setup() {}, pixel: () => 0.5', /Unknown field "setup"/],
  ['pixel: () => [null, 0.5, 0.5]', /must return .* not \[null,0.5,0.5\]/],
  ['pixel: () => [0.5, 0.5, 0.5, "1"]', /must return .* not \[0.5,0.5,0.5,"1"\]/],
  ['pixel: () => [[0.5], [0.5], [0.5]]', /must return/],
])('a sketch with %s is an error', async (fields, message) => {
  const answer = await run('verify', folderWith(sketchFiles('a', fields, GREY)));
  expect([answer.status, messagesOf(answer)]).toEqual([2, [expect.stringMatching(message)]]);
});

test("the spot checks take the ends of a sketch's own parameters, and the command repeats the failure", async () => {
  const cwd = folderWith(
    sketchFiles(
      'a',
      "params: { k: { type: 'number', default: 0.5, min: 0, max: 1 } }, pixel: (x, y, u) => (u.mouseIsPressed ? u.k : 0)",
      'uniform float u_k; uniform bool u_mouseIsPressed; void main() { fragColor = vec4(vec3(u_mouseIsPressed ? min(u_k, 0.99) : 0.0), 1); }',
    ),
  );
  const [found] = (await run('verify', cwd)).results;
  expect(found).toMatchObject({ verdict: 'mismatch', checks: 4, failures: 1, state: { set: { k: '1' } } });
  const again = await run(`${found.command.replace('npx diptych ', '')} --sweep 0`, cwd);
  expect(again.results).toMatchObject([{ verdict: 'mismatch', checks: 1 }]);
  expect((await run('verify --sweep 0', cwd)).results).toMatchObject([{ verdict: 'exact', checks: 1 }]);
});

test("an exported shader file still follows its host's size, frame and mouse", async () => {
  const cwd = folderWith({
    'a.frag':
      'void mainImage(out vec4 o, vec2 p) { o.rgb = vec3(p.x / iResolution.x, float(iFrame) / 1024.0, iMouse.z / 256.0); }',
    'a.js':
      'export default (x, y, u) => [x / u.width, Math.round(u.time * 60) / 1024, u.mouseIsPressed * u.mouse[0] / 256];',
  });
  expect((await inProcess('export a.frag --to shadertoy --out a.glsl'.split(' '), { cwd })).stderr).toBe('');
  expect((await run('verify a.glsl --reference a.js', cwd)).results).toMatchObject([
    { failures: 0, checks: 4 },
  ]);
});

test("lint takes the config's shaders, with their settings", async () => {
  const cwd = folderWith({
    'diptych.config.json': '{ shaders: [{ shader: "a.frag", self: true, name: "root", set: { k: -1 } }] }',
    'a.frag': 'uniform float k; void main() { gl_FragColor = vec4(sqrt(k)); }',
  });
  for (const command of ['lint', 'lint root'])
    expect((await run(command, cwd)).results).toMatchObject([
      { name: 'root', findings: [{ kind: 'undefined' }] },
    ]);
});

test('an exported shader is checked in the one state that it was made for', async () => {
  const cwd = folderWith(
    sketchFiles(
      'a',
      "params: { k: { type: 'number', default: 0.5, min: 0, max: 1 } }, pixel: (x, y, u) => u.k",
      'uniform float u_k; void main() { fragColor = vec4(vec3(u_k), 1); }',
    ),
  );
  await inProcess('export a --to shadertoy --out a.glsl'.split(' '), { cwd });
  expect((await run('verify a.glsl --reference sketches/a.ts', cwd)).results).toMatchObject([
    { verdict: 'exact' },
  ]);
});
