import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { driftOf } from '../../src/core/parity/cells.ts';
import { check } from '../../src/core/parity/check.ts';
import { inspect } from '../../src/core/parity/inspect.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { applyChoices } from '../../src/core/state/choices.ts';
import { RemoteDevice } from '../../src/hosts/node/remote/device.ts';
import { createPool } from '../../src/hosts/node/threads/pool.ts';
import { Engine } from '../../src/sides/engine.ts';
import { TASK_LIMIT_MS } from '../../src/sides/workers/pool.ts';
import { explain } from '../../src/tools/diagnosis/explain.ts';
import { inProcess } from '../support/cli.ts';
import { stopClock } from '../support/clock.ts';
import { folderWith, sketchFiles } from '../support/files.ts';
import { painterOf } from '../support/painter.ts';
import { sceneOf, useSession } from '../support/session.ts';

const session = useSession();
const PIXEL = { x: 0, y: 0, width: 1, height: 1 };

/** Each step, a cell takes its left neighbour's number plus `add`. The picture shows only the bottom left of the grid. */
function conveyor({ plan = '', step = '', glsl = '', stepShader = true } = {}) {
  const files = sketchFiles(
    'test',
    `params: {
      steps: { type: 'integer', default: 5, min: 0, max: 1e6 },
      add: { type: 'number', default: 1, min: 0, max: 9 },
      shade: { type: 'number', default: 1, min: 0, max: 9 },
    },
    stages: { cell: { range: [0, 1], about: '' } },
    grid: () => ({ width: 9, height: 7, ${plan} }),
    step(u, next) {
      ${step}
      globalThis.stepsTaken = (globalThis.stepsTaken ?? 0) + 1;
      lib.fillTable(next, (x, y) => u.generation === 0 ? [x + 10 * y, -1, 0.5, 0] : [lib.wrappedCellAt(u.grid, x - 1, y) + u.add, u.generation]);
    },
    pixel(x, y, u) {
      lib.stage('cell', lib.cellAt(u.grid, 0, 0));
      return [lib.cellAt(u.grid, Math.floor(x), Math.floor(y)) * u.shade, 0, 0];
    }`,
    `#include "table.glsl"
    uniform sampler2D u_grid; uniform float u_shade;
    void main() {
      stage("cell", cellAt(u_grid, ivec2(0)).x);
      fragColor = vec4(cellAt(u_grid, ivec2(gl_FragCoord.xy)).x * u_shade, 0, 0, 1);
    }`,
  );
  if (stepShader) {
    files['shaders/test.step.frag'] = `#include "table.glsl"
      uniform sampler2D u_grid; uniform float u_add; uniform int u_generation, u_pass;
      out vec4 next;
      void main() {
        ivec2 at = ivec2(gl_FragCoord.xy);
        next = u_generation == 0 ? vec4(at.x + 10 * at.y, -1, 0.5, 0) : vec4(wrappedCellAt(u_grid, at - ivec2(1, 0)).x + u_add, u_generation, 0, 0);
        ${glsl}
      }`;
  }
  return join(folderWith(files), 'sketches/test.ts');
}

const sceneAt = (engine, twins, set, size = '2x2') =>
  prepareScene(engine.pair(twins), applyChoices(twins.info, { size, set }));

describe('a grid', () => {
  test('reaches the same known cells on both sides, forwards and backwards', async () => {
    const twins = await session.load(conveyor());
    for (const steps of [0, 1, 2, 1500, 3, 0]) {
      const scene = await sceneAt(session, twins, { steps: String(steps) }, '12x8');
      const corner = ((9 - (steps % 9)) % 9) + steps;
      expect((await painterOf(session, 'cpu', scene).paint(PIXEL))[0]).toBe(corner);
      expect((await painterOf(session, 'gpu', scene).paint(PIXEL))[0]).toBe(corner);
      expect(await check(scene)).toMatchObject({
        verdict: 'exact',
        grid: { cells: 63, mismatches: 0 },
      });
    }
  });

  test('costs one step to go one on, nothing to be repainted, and a rerun only when the step would differ', async () => {
    const twins = await session.load(conveyor());
    const pool = createPool(1);
    const engine = new Engine(pool, session.device);
    const counter = await session.load(
      join(
        folderWith(sketchFiles('n', 'pixel: () => globalThis.stepsTaken', 'void main() {}')),
        'sketches/n.ts',
      ),
    );
    const runs = vi.spyOn(session.device, 'run');
    const stepsTakenBy = async (set, size?) => {
      const scene = await sceneAt(engine, twins, set, size);
      await Promise.all([check(scene), inspect(scene, 0, 0, 0)]);
      const [cpu] = await painterOf(engine, 'cpu', await sceneAt(engine, counter, {})).paint(PIXEL);
      return [cpu, runs.mock.calls.flatMap(([run]) => run.draws).length];
    };
    expect(await stepsTakenBy({ steps: '100' })).toEqual([101, 101]);
    expect(await stepsTakenBy({ steps: '101' })).toEqual([102, 102]);
    expect(await stepsTakenBy({ steps: '100', shade: '2' }, '5x5')).toEqual([102, 102]);
    expect(await stepsTakenBy({ steps: '101', add: '2' })).toEqual([204, 204]);
    runs.mockRestore();
    pool.close();
  });

  test('is a mismatch for one wrong cell that the picture does not show, traced to its step', async () => {
    const glsl = 'if (u_generation == 13 && at == ivec2(4, 6)) next.x += 1.0 / 4096.0;';
    const scene = await sceneOf(session, conveyor({ glsl }), { size: '2x2', set: { steps: '40' } });
    const comparison = await check(scene);
    expect(comparison).toMatchObject({
      verdict: 'mismatch',
      mismatches: 0,
      edges: 0,
      grid: { mismatches: 1 },
    });
    const [{ message, file }] = await explain(session, scene, comparison);
    expect(message).toContain('1 of 63 cells differs at step 13. The first is at 4, 6');
    expect(file).toMatch(/test\.step\.frag$/);
  });

  test('is dropped from a shared device once its engine has let go of it', async () => {
    const twins = await session.load(conveyor());
    const [first, second] = [0, 1].map(() => new Engine(createPool(1), session.device));
    const scene = await sceneAt(first, twins, { steps: '3' });
    const pass = await scene.pair.candidate.open(scene).withPass(async (pass) => pass);
    const paint = () => session.device.paint(pass, PIXEL);
    await paint();
    await first.close();
    await second.webgl(twins.shader).buffers(scene);
    await expect(paint()).rejects.toThrow('no longer has the buffer');
  });

  test('takes several shader passes for one step', async () => {
    const glsl =
      'if (u_pass > 0) next = texelFetch(u_grid, at, 0); next.w += u_pass == 0 ? -3.0 : float(u_pass);';
    const scene = await sceneOf(session, conveyor({ plan: 'passes: 3', glsl }), { size: '9x7' });
    expect((await check(scene)).verdict).toBe('exact');
  });

  test('runs for longer than the watchdog allows a task, reports how far it is, and can be stopped', async () => {
    const step = 'for (const end = performance.now() + 10; performance.now() < end; );';
    const twins = await session.load(conveyor({ step }));
    const pool = createPool(1);
    const engine = new Engine(pool, session.device);
    const shares = [];
    // Half of that limit passes between any two reports.
    stopClock();
    engine.onProgress = ({ share }) => shares.push(share) && vi.advanceTimersByTime(TASK_LIMIT_MS / 2);
    await painterOf(engine, 'cpu', await sceneAt(engine, twins, { steps: '120' })).paint(PIXEL);
    vi.useRealTimers();
    expect(shares.length).toBeGreaterThan(10);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.indexOf(1)).toBe(shares.length - 1);

    for (const backend of ['cpu', 'gpu']) {
      const stop = new AbortController();
      engine.onProgress = () => stop.abort();
      const endless = painterOf(engine, backend, await sceneAt(engine, twins, { steps: '1000000' }));
      await expect(endless.paint(PIXEL, stop.signal)).rejects.toMatchObject({ name: 'AbortError' });
    }
    pool.close();
  });

  test('has its step timed apart from its picture', async () => {
    const scene = await sceneOf(session, conveyor(), { size: '8x8' });
    expect((await scene.pair.reference.bench(scene)).step.medianMs).toBeGreaterThan(0);
    expect((await scene.pair.candidate.bench(scene)).step.medianMs).toBeGreaterThan(0);
  });
});

describe('a grid that rounds', () => {
  const checked = async (glsl) => {
    const scene = await sceneOf(session, conveyor({ plan: 'rounding: 1e-3', glsl }), {
      size: '9x7',
      set: { steps: '64' },
    });
    return { scene, ...(await check(scene)) };
  };

  test('is compared from a shared state, while its drift is measured', async () => {
    const { scene, verdict } = await checked('if (u_generation > 0) next.x += 1.0 / 2048.0;');
    expect(verdict).toBe('match');
    expect(await driftOf(scene)).toBe(64 / 2048);
    const [{ reference, candidate }] = await inspect(scene, 0, 0, 1 / 512);
    expect(candidate[0] - reference[0]).toBe(64 / 2048);
  });

  test.each([
    ['first step', 'if (u_generation == 1) next.z += 0.0015;', 1],
    ['step in between', 'if (u_generation == 23) next.x += 0.5;', 23],
    ['last step', 'if (u_generation == 64) next.z += 0.0015;', 64],
    ['start', 'if (u_generation == 0) next.x += 1.0;', 0],
  ])('is a mismatch for a wrong %s', async (_, glsl, generation) => {
    expect(await checked(glsl)).toMatchObject({ verdict: 'mismatch', grid: { generation, mismatches: 63 } });
  });
});

describe('a poor GPU', () => {
  const engineWith = (script) => {
    const opened = { engine: undefined, page: undefined };
    const device = new RemoteDevice(process.env.DIPTYCH_TEST_DRIVER, (page) => {
      opened.page = page;
      return page.addInitScript(script);
    });
    opened.engine = new Engine(session.pool, device);
    afterAll(() => device.close());
    return opened;
  };
  const withoutFloats = engineWith(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === 'EXT_color_buffer_float' ? null : getExtension.call(this, name);
    };
  });
  const losable = engineWith(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      const context = getContext.call(this, kind, options);
      if (kind === 'webgl2') globalThis.gl = context;
      return context;
    };
  });

  test('steps exactly without float targets', async () => {
    const { engine } = withoutFloats;
    expect((await engine.device.info()).readBack).toBe('packed');
    const twins = await session.load(conveyor());
    for (const steps of ['0', '20', '21'])
      expect((await check(await sceneAt(engine, twins, { steps }, '9x7'))).verdict).toBe('exact');
  });

  test('makes its grid again after a lost context', async () => {
    const twins = await session.load(conveyor());
    for (const [turn, steps] of ['20', '20', '21'].entries()) {
      const scene = await sceneAt(losable.engine, twins, { steps }, '9x7');
      expect((await check(scene)).verdict).toBe('exact');
      if (turn === 0)
        await losable.page.evaluate(() => globalThis.gl.getExtension('WEBGL_lose_context').loseContext());
    }
  });
});

describe('a faulty sketch', () => {
  test.each([
    [{ stepShader: false }, /needs the shader test\.step\.frag/],
    [{ glsl: 'next = nothing;' }, /test\.step\.frag:7:16: .*nothing/],
    [{ plan: 'width: 2.5' }, /has 2\.5 as its width/],
    [{ plan: 'height: 1e6' }, /from 1 to 4096/],
    [{ step: 'throw new Error("oops");' }, /CPU side of test failed: oops/],
  ])('is told what is wrong: %j', async (fault, message) => {
    const checked = sceneOf(session, conveyor(fault), { size: '2x2' }).then((scene) => check(scene));
    await expect(checked).rejects.toThrow(message);
  });

  test.each([
    ['step() {}', /both grid and step/],
    ['step() {}, grid() {}', /integer parameter "steps"/],
  ])('is refused for %s', async (fields, message) => {
    const folder = folderWith(sketchFiles('test', `${fields}, pixel: () => 0`, 'void main() {}'));
    await expect(session.load(join(folder, 'sketches/test.ts'))).rejects.toThrow(message);
  });
});

describe("a step's loop budget", () => {
  const paint = async (glsl, plan) =>
    painterOf(
      session,
      'gpu',
      await sceneAt(session, await session.load(conveyor({ glsl, plan })), { steps: '40' }),
    ).paint(PIXEL);

  test.each([
    ['in every cell', 'while (u_generation > 0) next.z++;', ''],
    ['in a second pass', 'while (u_pass == 1) next.z++;', 'passes: 2'],
    [
      'once, in one cell, whose number is then written over',
      'next = vec4(0); while (u_generation == 20 && at == ivec2(3)) next.z++;',
      '',
    ],
  ])('stops a loop that is endless %s', async (_, glsl, plan) => {
    await expect(paint(glsl, plan)).rejects.toMatchObject({
      finding: { kind: 'timeout', file: expect.stringContaining('test.step.frag'), line: 7 },
    });
  });

  test('leaves loops that end alone', async () => {
    expect((await paint('for (int i = 0; i < u_generation; i++) next.z++;', ''))[0]).toBe(45);
  });
});

test('the table counts a wrong cell that no pixel shows', async () => {
  const sketch = conveyor({ glsl: 'if (u_generation == 5 && at == ivec2(8, 6)) next.y = 0.0;' });
  const driver = process.env.DIPTYCH_TEST_DRIVER ?? 'auto';
  const { stdout } = await inProcess(['verify', sketch, '--size', '2x2', '--driver', driver]);
  expect(stdout).toMatch(/mismatch +0 +0 +1 cell +0/);
});
