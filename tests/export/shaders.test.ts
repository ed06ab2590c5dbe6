import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wholeOf } from '../../src/core/region.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { applyChoices } from '../../src/core/state/choices.ts';
import { loadShader } from '../../src/hosts/node/files/read.ts';
import { floatLiteral } from '../../src/tools/export/glsl/literals.ts';
import { verify } from '../../src/tools/verify/verify.ts';
import { FINISHED_SKETCHES } from '../support/catalogue.ts';
import { folderWith, sketchFiles, writeSketch } from '../support/files.ts';
import { painterOf } from '../support/painter.ts';
import { useSession } from '../support/session.ts';
import { make } from './jobs.ts';

const session = useSession();
const FORMATS = ['shadertoy', 'qt'];
/** These move in ways that only `prepare` can work out. Every other sketch must keep moving. */
const STANDING_STILL = ['raymarch', 'truchet-pairs'];

const STEPPED = ['maze-automaton', 'maze-spanning', 'reaction-diffusion'];

/** Exports a sketch, and gives it back with the exported shader in place of its own. */
async function roundTrip(format, target, choices = {}) {
  const { code, files = { 'a.glsl': code }, notes } = await make(session, format, target, choices);
  const own = await session.load(target);
  const shader = { ...own.shader, source: loadShader(join(folderWith(files), Object.keys(files)[0])) };
  const twins = session.pair({ ...own, shader, info: { ...own.info, stages: {} } });
  const stateAt = (change) => applyChoices(own.info, { ...choices, ...change });
  return {
    text: Object.values(files).join('\n'),
    notes,
    paint: async (change) =>
      painterOf(session, 'gpu', await prepareScene(twins, stateAt(change))).paint(wholeOf(stateAt(change))),
    async expectAgreement(...changes) {
      const report = await verify(session, twins, changes.map(stateAt));
      expect(report.findings).toEqual([]);
      expect(['exact', 'match']).toContain(report.verdict);
    },
  };
}

test.each([...STEPPED, 'maze-automaton-plain'])(
  "%s paints the same from Shadertoy's tabs, frame for step",
  async (id) => {
    const choices = { size: '160x96', seed: '7' };
    const own = await session.load(id);
    const { code } = await make(session, 'shadertoy', id, choices, { ending: 'json' });
    const toy = await session.load(join(folderWith({ 'toy.json': code }), 'toy.json'));
    const sceneOf = (pair, more) => prepareScene(pair, applyChoices(pair.info, { ...choices, ...more }));
    for (const turn of [0, 3]) {
      const scene = await sceneOf(
        own,
        own.info.hasFrames ? { frame: String(turn + 1) } : { set: { steps: String(turn) } },
      );
      // The frame before the next step is done.
      const frame = String((turn + 2) * scene.buffers[0].passes - 1);
      const [wanted, got] = await Promise.all(
        [scene, await sceneOf(toy, { frame })].map((each) =>
          painterOf(session, 'gpu', each).paint(wholeOf(each.state)),
        ),
      );
      expect(got.findIndex((value, at) => !(Math.abs(value - wanted[at]) < 1 / 512))).toBe(-1);
    }
    await expect(make(session, 'qt', id)).rejects.toThrow(/has a step or buffers/);
  },
);

describe.each(FORMATS)('%s', (format) => {
  // The two differ only in what they wrap around the sketch, so a few sketches do for the second.
  const sketches = FINISHED_SKETCHES.filter(
    ({ id }) => (format === 'shadertoy' && !STEPPED.includes(id)) || /^(wood|mancala)$/.test(id),
  );
  test.each(sketches)('of $id agrees with the CPU twin, or is refused', async ({ id }) => {
    const exporting = roundTrip(format, id, { size: '61x40', seed: '7' });
    if (['sobel', 'blur'].includes(id)) return expect(exporting).rejects.toThrow(/cannot hold the table/);
    const { text, notes, paint, expectAgreement } = await exporting;
    expect(text).not.toMatch(/\bstage\(|#include/);
    const standsStill = STANDING_STILL.includes(id);
    expect(notes.filter((note) => note.includes('stands still'))).toHaveLength(standsStill ? 1 : 0);
    await expectAgreement({}, ...(standsStill ? [] : [{ time: '2.6' }]));
    if (standsStill) expect(await paint({ time: '2.6' })).toEqual(await paint({}));
  });

  test("keeps fBm's parameters and its drift, which prepare works out", async () => {
    const choices = { size: '64x48', preset: 'lava', set: { offset: '900.5,-3', drift: '1.7' } };
    const { notes, expectAgreement } = await roundTrip(format, 'fbm', choices);
    expect(notes).toEqual([]);
    await expectAgreement({}, { time: '9.3' });
  });

  test("follows the host's size, time and mouse, from those chosen", async () => {
    const target = writeSketch(
      'pixel: () => 0',
      `uniform vec2 u_resolution, u_mouse; uniform float u_time;
      void main() { fragColor = vec4(gl_FragCoord.y + u_resolution.x, u_time, u_mouse.x, 1); }`,
    );
    const { paint } = await roundTrip(format, target, { size: '8x8', time: '2', mouse: '3,3' });
    expect([...(await paint({ size: '1x2', time: '0', mouse: '0,0' }))]).toEqual([
      1.5, 2, 3, 1, 2.5, 2, 3, 1,
    ]);
    expect([...(await paint({ size: '1x1', time: '5', mouse: '9,1' }))]).toEqual([1.5, 7, 9, 1]);
  });

  test('scales a picture whose prepared values are made for one size', async () => {
    const target = writeSketch(
      'prepare: (u) => ({ perPixel: 1 / u.width }), pixel: () => 0',
      'uniform float u_perPixel; void main() { fragColor = vec4(gl_FragCoord.xy * u_perPixel, 0, 1); }',
    );
    const { paint } = await roundTrip(format, target, { size: '8x8' });
    expect([...(await paint({ size: '2x1' }))]).toEqual([0.25, 0.5, 0, 1, 0.75, 0.5, 0, 1]);
  });

  test('keeps waves and whole-pixel scrolls moving, from the chosen time on', async () => {
    const target = writeSketch(
      `prepare: (u) => ({ turn: [0, 0, 0.3 + 0.2 * Math.cos(1.7 * u.time - 1), 0], scroll: Math.round(8.6 * u.time) }),
      pixel: (x, y, u) => [u.turn[2], u.scroll, 0]`,
      'uniform mat2 u_turn; uniform float u_scroll; void main() { fragColor = vec4(u_turn[1][0], u_scroll, 0, 1); }',
    );
    const { notes, paint } = await roundTrip(format, target, { size: '1x1', time: '1.3' });
    const [turn, scroll] = await paint({ time: '60' });
    expect([notes, scroll]).toEqual([[], Math.round(8.6 * 61.3)]);
    expect(turn).toBeCloseTo(0.3 + 0.2 * Math.cos(1.7 * 61.3 - 1), 3);
  });

  test('stands still, and says so, where prepare moves in other ways', async () => {
    const target = writeSketch(
      'prepare: (u) => ({ wave: Math.sin(u.time ** 2) }), pixel: (x, y, u) => [u.wave, u.time, 0]',
      'uniform float u_wave, u_time; void main() { fragColor = vec4(u_wave, u_time, 0, 1); }',
    );
    const { notes, paint } = await roundTrip(format, target, { size: '1x1', time: '1' });
    expect(notes).toEqual([expect.stringMatching(/stands still at 1 s.*u_wave/)]);
    expect([...(await paint({ time: '4' }))]).toEqual([Math.fround(Math.sin(1)), 1, 0, 1]);
  });

  const withTable = (side, read = 'cellAt(u_cells, ivec2(gl_FragCoord.xy))') =>
    writeSketch(
      `stages: { s: { range: [0, 1], about: '' } },
      prepare: () => ({ low: new Int32Array([-(2 ** 31)]), cells: lib.fillTable(lib.makeTable(${side}, ${side}, 2), (x, y) => [x / 7, y / 9]) }),
      pixel: (x, y, u) => [lib.cellAt(u.cells, x | 0, y | 0), lib.cellAt(u.cells, x | 0, y | 0, 1), 0.5]`,
      `#include "table.glsl"
      uniform sampler2D u_cells; uniform int u_low[1];
      void main() {
        float paint = 0.25, buffer = u_low[0] < -2147483647 ? 0.25 : 0.0;
        if (paint > 1.0) stage("s", paint); else buffer += paint;
        for (int i = 0; i < 2; i++) stage("s", paint);
        if (paint > 1.0) stage("s", paint);
        if ((paint *= 4.0) > 1.0) stage("s", paint);
        fragColor = vec4(${read}.xy, buffer, paint);
      }`,
    );

  test('writes a small table out, and refuses others by name', async () => {
    await (await roundTrip(format, withTable(5), { size: '7x6' })).expectAgreement({});
    await expect(make(session, format, withTable(46))).rejects.toThrow(/u_cells: that is 4232 numbers/);
    const sampled = withTable(5, 'texture(u_cells, vec2(0))');
    await expect(make(session, format, sampled)).rejects.toThrow(/u_cells: .* with texture\(\)/);
  });

  test('takes a shader by itself', async () => {
    const folder = folderWith({
      'toy.frag': 'void mainImage(out vec4 c, in vec2 p) { c = vec4(p / iResolution.xy, iTime, 1); }',
    });
    const { paint } = await roundTrip(format, join(folder, 'toy.frag'));
    expect([...(await paint({ size: '1x2', time: '3' }))]).toEqual([0.5, 0.25, 3, 1, 0.5, 0.75, 3, 1]);
  });

  test('takes a sketch whose shader is in another dialect', async () => {
    const folder = folderWith({
      ...sketchFiles(
        'old',
        `params: { gain: { type: 'number', default: 0.5, min: 0, max: 1 } }, pixel: (x, y, u) => [x / u.width, y / u.height, u.gain]`,
        '',
      ),
      'shaders/old.frag':
        'varying vec2 vTexCoord; uniform float gain;\nvoid main() { gl_FragColor = vec4(vTexCoord, gain, 1.0); }',
    });
    await (await roundTrip(format, join(folder, 'sketches/old.ts'), { size: '7x6' })).expectAgreement({});
  });
});

test("transparency is Qt's to multiply, and Shadertoy's to lose", async () => {
  const target = writeSketch(
    'pixel: () => [1, 0.5, 0, 0.5]',
    'void main() { fragColor = vec4(1, 0.5, 0, 0.5); }',
  );
  expect((await make(session, 'shadertoy', target)).notes).toEqual([expect.stringContaining('transparency')]);
  expect([...(await (await roundTrip('qt', target)).paint({ size: '1x1' }))]).toEqual([0.5, 0.25, 0, 0.5]);
});

test('Qt gets a vertex shader that is built like the fragment shader, and links with it', async () => {
  const { files } = await make(session, 'qt', 'wood');
  const [qml, frag, vert] = ['WoodSketch.qml', 'wood.frag', 'wood.vert'].map((name) => files[name]);
  expect(qml).toContain('vertexShader: "wood.vert.qsb"');
  expect(qml.match(/(?<=qsb --glsl "300es,330" .*-o )\S+/g)).toEqual(['wood.frag.qsb', 'wood.vert.qsb']);
  expect(vert).toContain(/layout\(std140[^}]*\} qt;/.exec(frag)[0]);
  expect(vert).toContain(/layout.* in .*/.exec(frag)[0].replace(' in ', ' out '));
});

test('a float is written with few digits, and loses none', () => {
  expect([0.1, 2, -1e-7, 1e21].map(floatLiteral)).toEqual(['0.1', '2.0', '-1e-7', '1e+21']);
  const property = fc.property(fc.float({ noNaN: true, noDefaultInfinity: true }), (value) => {
    expect(Math.fround(Number(floatLiteral(value))) === value).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});
