import { expose } from 'comlink';
import { describe, expect, onTestFinished, test } from 'vitest';
import { wholeOf } from '../../src/core/region.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { applyChoices } from '../../src/core/state/choices.ts';
import { randomState, seededDraw } from '../../src/core/state/random-state.ts';
import { bundleLibrary } from '../../src/hosts/node/load/library-bundle.ts';
import { locate } from '../../src/hosts/node/load/locate.ts';
import { urlOf } from '../../src/javascript/data-url.ts';
import { Engine } from '../../src/sides/engine.ts';
import { inlinedModule, withInlinedRows } from '../../src/sides/loop/inline-rows.ts';
import { Tiers } from '../../src/sides/loop/tiers.ts';
import { loopApi } from '../../src/sides/loop/worker-api.ts';
import { Pool } from '../../src/sides/workers/pool.ts';
import { moduleOf } from '../../src/tools/drafts/module.ts';
import { FINISHED_SKETCHES } from '../support/catalogue.ts';
import { folderWith } from '../support/files.ts';
import { sceneOf, useSession } from '../support/session.ts';

const session = useSession();
const CORNER = { x: 0, y: 0, width: 2, height: 1 };

const paintedBy = (sketch, module, scene) =>
  session
    .pair({ id: sketch.id, info: sketch.info, module })
    .reference.open({ ...scene, buffers: undefined }, 1)
    .paint(wholeOf(scene.state));

const bitsOf = (values: Float32Array) => Buffer.from(values.buffer).toString('base64');

const load = (text: string) => session.load(`${folderWith({ 'sketch.js': text })}/sketch.js`);

/** A sketch that paints 1 where it runs inlined, and 0 where it is called. */
const TELLTALE = `function pixel() { return new Error().stack.includes('at pixel') ? 0 : 1; }`;

/** The `pixel` of these makes a closure, and so is left as it is. */
const CALLED = ['dither', 'sobel'];

test.for(FINISHED_SKETCHES.filter(({ id }) => !CALLED.includes(id)))(
  '$id paints the same bits inlined',
  async ({ id }) => {
    const sketch = await session.load(id);
    const { info, module, bundle } = sketch;
    // Without its plain loop, which would take over from a row that threw.
    const alone = withInlinedRows(bundle).replace(
      /^\s*paintRow\(pixel, u, left.*/m,
      'throw new Error("Not inlined.");',
    );
    expect(alone).toContain('Not inlined.');

    const draw = seededDraw(1);
    const presets = [undefined, ...Object.keys(info.presets)].map((preset) => applyChoices(info, { preset }));
    for (const state of [...presets, randomState(info, draw), randomState(info, draw)]) {
      const steps = info.buffers?.inLoop && 'steps' in state.values ? { steps: 3 } : {};
      const scene = await prepareScene(sketch, {
        ...state,
        values: { ...state.values, ...steps },
        width: 47,
        height: 31,
      });
      scene.inputs = { ...scene.inputs, ...(await sketch.reference.buffers(scene)) };
      expect(bitsOf(await paintedBy(sketch, urlOf(alone), scene))).toBe(
        bitsOf(await paintedBy(sketch, module, scene)),
      );
    }
  },
);

describe('a loop', () => {
  const firstValue = async (sketch, size: string) =>
    (
      await sketch.reference
        .open(await prepareScene(sketch, applyChoices(sketch.info, { size })), 1)
        .paint(CORNER)
    )[0];

  test('is inlined for a large picture, and not for one of the usual size', async () => {
    const sketch = await load(TELLTALE);
    expect([await firstValue(sketch, '512'), await firstValue(sketch, '1024')]).toEqual([0, 1]);
  });

  test('is inlined for its timing', async () => {
    const sketch = await load(TELLTALE);
    await sketch.reference.bench(await prepareScene(sketch, applyChoices(sketch.info, { size: '8' })));
    expect(await firstValue(sketch, '8')).toBe(1);
  });

  test('is inlined as a draft', async () => {
    const sketch = await load(TELLTALE);
    const text = `import { mix } from 'diptych'; ${TELLTALE.replace('? 0 : 1', '? 0 : mix(0, 2, 0.5)')} export default { pixel };`;
    const module = inlinedModule(moduleOf(text, await bundleLibrary(), ''));
    expect(await firstValue(session.pair({ id: 'draft', info: sketch.info, module }), '8')).toBe(1);
  });

  test('keeps a wrapper that is put round its pixel', async () => {
    const sketch = await load(`
      const inner = { pixel: (x) => x };
      export default { title: 'Wrapped', ...inner, ['pix' + 'el']: (x) => 3 * inner.pixel(x) };`);
    expect(await firstValue(sketch, '1024')).toBe(1.5);
  });

  test('fails on its own line, with its own names', async () => {
    const sketch = await load(
      'function helper(shade) {\n  return shade(1);\n}\nconst pixel = (x) => helper(x);',
    );
    const error = await firstValue(sketch, '1024').catch((thrown) => locate(thrown, sketch.origin));
    expect(error.message).toMatch(/sketch\.js:2: .*shade is not a function/);
  });

  test('that is too deep to read is left as it is', () => {
    const code = `const pixel = (x) => x${' + x'.repeat(50_000)}; export default pixel;`;
    expect(withInlinedRows(code)).toBe(code);
  });

  test('sends a remote thread no more memory than it needs', async () => {
    const sent = [];
    const noting =
      (call) =>
      (...args) => {
        sent.push(args.find(ArrayBuffer.isView)?.buffer.byteLength);
        return call(...args);
      };
    const { port1, port2 } = new MessageChannel();
    expose({ paint: noting(loopApi.paint), sample: noting(loopApi.sample) }, port2);
    const pool = new Pool(() => ({ endpoint: port1, stop: () => port1.close(), isRemote: true }), 1);
    onTestFinished(() => pool.close());
    const { id, info, module } = await load('const pixel = (x) => x;');
    const pair = new Engine(pool, session.device).pair({ id, info, module });
    const painter = pair.reference.open(await prepareScene(pair, applyChoices(info, {})));
    expect([...(await painter.paint(CORNER))]).toEqual([0.5, 0.5, 0.5, 1, 1.5, 1.5, 1.5, 1]);
    expect([...(await painter.sample(Float64Array.of(7, 0)))]).toEqual([7, 7, 7, 1]);
    expect(sent).toEqual([undefined, 16]);
  });

  test('shows its stages once it is inlined', async () => {
    const paint = async (sketch, scene) => sketch.reference.open(scene).paint(CORNER);
    const staged = await sceneOf(session, 'fbm', { size: '1024', stage: 'sum' });
    const published = session.pair({ ...staged.pair, module: inlinedModule(staged.pair.module) });
    expect(await paint(published, staged)).toEqual(await paint(staged.pair, staged));
  });
});

test('rows are inlined for a large picture, or once each thread has painted for long', async () => {
  const [small, large] = [512, 2048].map((side) => ({ width: side, height: side }));
  const tiersOf = () => new Tiers('data:plain', async () => 'inlined');
  expect(await tiersOf().moduleFor(large, 2)).toBe('inlined');
  expect(await tiersOf().moduleFor(large, 16)).toBe('data:plain');
  const tiers = tiersOf();
  tiers.note(500);
  expect(await tiers.moduleFor(small, 2)).toBe('data:plain');
  tiers.note(500);
  expect(await tiers.moduleFor(small, 2)).toBe('inlined');
});
