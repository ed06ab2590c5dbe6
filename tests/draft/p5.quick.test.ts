import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { chunk, SIGNATURE } from '../../src/common/png-chunks.ts';
import { sameCode } from '../../src/tools/drafts/draft.ts';
import { readDropped } from '../../src/tools/drafts/dropped.ts';
import { projectsAmong } from '../../src/tools/drafts/dropped-p5.ts';
import { formatFile, parseFile } from '../../src/tools/drafts/file.ts';
import { forkOf } from '../../src/tools/drafts/fork.ts';
import { HINTS, habitsIn, hintFor } from '../../src/tools/drafts/hints.ts';
import { loadTwin } from '../../src/tools/drafts/load.ts';
import { readDraftProject } from '../../src/tools/drafts/load-p5.ts';
import { recipeChunk } from '../../src/tools/drafts/recipe.ts';
import { packDraft, unpackDraft } from '../../src/tools/drafts/share-link.ts';
import { STARTERS, shaderForP5 } from '../../src/tools/drafts/starters.ts';
import { projectOf } from '../../src/tools/drafts/twin-files.ts';

const SKETCH = 'function setup() { createCanvas(8, 8); }\n';
const WEBGL = "async function setup() { createCanvas(8, 8, WEBGL); await loadShader('a.vert', 'a.frag'); }\n";
const SHADER = 'void main() { gl_FragColor = vec4(1.0); }\n';
const PAGE = '<script src="p5.js"></script><script src="ball.js"></script><script src="sketch.js"></script>';
const PROJECT = { 'index.html': PAGE, 'sketch.js': SKETCH, 'ball.js': 'class Ball {}', 'art/a.png': '\0a' };
const CODE = {
  cpu: SKETCH,
  shader: '',
  cpuProject: {
    main: 'sketch.js',
    texts: { 'index.html': PAGE, 'ball.js': 'class Ball {}' },
    binaries: { 'art/a.png': 'AGE=' },
  },
};

const below = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, Buffer.from(text)]));

async function dropped(files) {
  const { rest, ...found } = await projectsAmong(
    Object.entries(files).map(([path, text]) => ({ path, file: new File([text], path.split('/').at(-1)) })),
  );
  return { ...found, rest: rest.map(({ path }) => path) };
}

describe('a dropped p5 project', () => {
  const saved = { ...PROJECT, 'p5.js': 'p5 itself', '.DS_Store': '\0' };
  it.each([
    ['a zip', { 'Rain.v2.zip': zipSync(below('Rain', saved)) }, 'Rain.v2'],
    ['a folder', below('Rain.v2', saved), 'Rain.v2'],
    ['its files', { ...saved, 'sketch.js': `\ufeff${SKETCH.replace('\n', '\r\n')}` }, 'sketch'],
  ])('is one draft, as %s', async (_, files, title) => {
    expect(await dropped(files)).toEqual({
      drafts: [{ title, code: CODE, query: '' }],
      faults: [],
      unnamed: [],
      rest: [],
    });
  });

  it('gets a page that runs its other scripts first, and an unused shader for its twin', async () => {
    const { drafts } = await dropped({
      'a.js': SKETCH,
      'z #1.js': 'let z;',
      'a.png': 'a',
      'port.frag': SHADER,
    });
    const { project } = readDraftProject(projectOf(drafts[0].code, 'cpu')).code;
    expect(project.scripts.map(({ file }) => file)).toEqual(['z #1.js', 'a.js']);
    expect([drafts.length, drafts[0].code.shader, project.binaries]).toEqual([
      1,
      SHADER,
      { 'a.png': 'YQ==' },
    ]);
  });

  it('stands on the side of the GPU if it draws with WEBGL', async () => {
    const { drafts } = await dropped({ 'sketch.js': WEBGL, 'a.frag': SHADER, 'a.vert': SHADER });
    expect(drafts[0].code).toMatchObject({
      cpu: '',
      shader: WEBGL,
      gpuProject: { texts: { 'a.frag': SHADER } },
    });
  });

  it('is told from other sketches, from loops and from drafts', async () => {
    const { drafts, rest } = await dropped({
      'a.js': SKETCH,
      'b.js': SKETCH,
      'b.frag': SHADER,
      'c.frag': SHADER,
    });
    expect([drafts.map(({ code }) => code.shader), rest]).toEqual([['', SHADER], ['c.frag']]);
    const others = { 'c.js': STARTERS.cpu, 'c.frag': SHADER, 'd.diptych.json': '{}' };
    expect((await dropped({ 'a.js': SKETCH, ...others })).rest).toEqual(Object.keys(others));
  });

  it('opens with a fault in its code, and is refused by name if it has none', async () => {
    const broken = await dropped({ ...PROJECT, 'ball.js': 'class {' });
    expect(broken.drafts[0].code.cpu).toBe(SKETCH);
    const { faults } = await dropped({ 'a.zip': 'text', 'b.zip': zipSync(below('b', { 'index.html': '' })) });
    expect(faults).toEqual([
      'a.zip: This is not a whole zip file.',
      expect.stringMatching(/^b\.zip: .*no script/),
    ]);
  });
});

it('carries a project through a link, a file, a picture and a fork', async () => {
  const draft = { title: 'Rain', code: CODE, query: '' };
  const throughPicture = async (code) => {
    const parts = [SIGNATURE, recipeChunk({ id: 'a', choices: {}, code }), chunk('IEND')];
    return (await readDropped(new File(parts, 'a.png'))).code;
  };
  const { code: p5, info } = readDraftProject(projectOf(CODE, 'cpu'));
  expect([
    unpackDraft(packDraft(draft)).code,
    parseFile(formatFile([{ draft }])).drafts[0].draft.code,
    await throughPicture(CODE),
    forkOf({ info, p5, sources: { gpu: [] } }, '').code,
  ]).toEqual(Array(4).fill(CODE));

  const large = { ...CODE, cpuProject: { ...CODE.cpuProject, binaries: { 'é.png': 'A'.repeat(5e6) } } };
  expect(() => packDraft({ ...draft, code: large })).toThrow(/may carry 1 MB/);
  expect([sameCode(await throughPicture(large), large), sameCode(large, CODE)]).toEqual([true, false]);
});

it('takes no loop and no shader for a p5 sketch', () => {
  const ported = `${SKETCH}function pixel() { return 1; }`;
  expect(projectOf({ cpu: ported, shader: '' }, 'cpu')).toBeUndefined();
  expect(projectOf({ cpu: `${ported} function draw() { pixel(); }`, shader: '' }, 'cpu')).toBeDefined();
  expect(projectOf({ cpu: '', shader: `const float draw = 1.0;\n${SHADER}` }, 'gpu')).toBeUndefined();
});

it('refuses a pattern that would stall the page before it is tried', () => {
  const word = `{ type: 'text', pattern: '(a+)+b', takes: 'a', default: '${'a'.repeat(50)}' }`;
  const code = { cpu: `const params = { word: ${word} };\n${SKETCH}`, shader: '' };
  expect(() => readDraftProject(projectOf(code, 'cpu'))).toThrow(/^sketch.js: params.word.pattern/);
});

describe('a port', () => {
  const portOf = (cpu) => readDraftProject(projectOf({ cpu, shader: '' }, 'cpu'));
  const ported = portOf(`let drift = 0, next = drift + 1;\n${STARTERS.p5}`);

  it('starts from a shader that has what the sketch uses, and no more', () => {
    expect(shaderForP5(ported)).toMatch(
      /#include "p5.glsl".*uniform float u_zoom;.*\.y - gl_FragCoord\.y - 0\.5;/s,
    );
    const shapes = shaderForP5(portOf('function draw() { circle(mouseX, 0, millis()); }'));
    expect(shapes).toMatch(/u_time.*u_mouse.*\.y - gl_FragCoord\.y;/s);
    expect(shapes).not.toContain('p5.glsl');
  });

  it.each([
    ['float a = noise(1.0, 2.0);', /p5Noise\(vec2\(x, y\)\)/],
    ['float a = p5Noise(1.0);', /#include "p5.glsl"/],
    ['float a = random(1.0, 2.0);', /mix\(a, b, p5Random\(n\)\)/],
    ['float a = map(1.0, 0.0, 1.0, 0.0, 2.0);', /mix\(c, d, /],
    ['float a = dist(0.0, 0.0, 1.0, 1.0);', /distance\(vec2/],
    ['float a = millis();', /u_time \* 1000/],
    ['float a = frameCount;', /uniform float u_frameCount;/],
    ['float a = mouseY;', /u_resolution.y - u_mouse.y/],
    ['float a = y;', /float y = u_resolution.y - gl_FragCoord.y - 0.5;/],
    ['float a = params.zoom;', /the control zoom is u_zoom/],
    ['float a = zoom.value();', /the control zoom is u_zoom/],
    ['float a = drift;', /cannot see the sketch's drift/],
    ['float a = 3.0 % 2.0;', /mod\(a, b\)/],
    ['pixels[0] = 255.0;', /from 0 to 1 and not to 255/],
    ['for (let i = 0; i < 2; i++) {}', /starts with its type/],
  ])('is led from %s', async (line, hint) => {
    const shader = `#version 300 es\nout vec4 c;\nvoid main() {\n${line}\n}`;
    const { finding } = await loadTwin({ cpu: '', shader }, 'gpu', { includes: {} }).catch((error) => error);
    const hints = [
      hintFor(finding, line, ported),
      ...habitsIn('gpu', '', shader, ported).map(({ message }) => message),
    ];
    expect(hints.join()).toMatch(hint);
  });

  it("of shapes is led to a pixel's centre, and told of p5's own stroke", () => {
    const hintOn = (kind, draw) => hintFor({ kind, message: '' }, '', portOf(`function draw() { ${draw} }`));
    for (const kind of ['flip-y', 'pixel-offset'])
      expect(hintOn(kind, 'circle(1, 2, 3)')).toMatch(/y = u_resolution.y - gl_FragCoord.y;$/);
    expect(hintOn('difference', 'circle(1, 2, 3)')).toContain('black outline');
    expect(hintOn('difference', 'noStroke(); circle(1, 2, 3)')).toBe(HINTS.outlines);
  });

  it("gives none of a loop's hints to a p5 sketch", () => {
    expect(habitsIn('cpu', '', 'function draw() { fill(sin(random() + noise(1))); }')).toEqual([]);
  });
});
