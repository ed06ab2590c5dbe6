import { describe, expect, test } from 'vitest';
import { wholeOf } from '../src/core/region.ts';
import { prepareScene } from '../src/core/scene.ts';
import { breaksParity } from '../src/core/sketch/params.ts';
import { applyChoices } from '../src/core/state/choices.ts';
import { sweepStates } from '../src/tools/verify/sweep.ts';
import { verify } from '../src/tools/verify/verify.ts';
import { FINISHED_SKETCHES } from './support/catalogue.ts';
import { painterOf } from './support/painter.ts';
import { sceneOf, useSession } from './support/session.ts';

const session = useSession();

describe.each(FINISHED_SKETCHES)('$id', ({ id }) => {
  test('has a lesson, presets and stages that each show something', async () => {
    const twins = await session.load(id);
    const { lesson, order, presets, stages } = twins.info;
    expect(lesson).toBeDefined();
    expect(order).toBeDefined();
    expect(Object.keys(presets).length).toBeGreaterThanOrEqual(3);
    expect(Object.keys(stages).length).toBeGreaterThanOrEqual(3);

    for (const stage of [undefined, ...Object.keys(stages)]) {
      const scene = await prepareScene(twins, applyChoices(twins.info, { size: '160x120', stage }));
      const values = await painterOf(session, 'cpu', scene).paint(wholeOf(scene.state));
      expect(
        values.some((value, index) => value !== values[index & 3]),
        `${stage} is one flat colour`,
      ).toBe(true);
    }
  });

  test('agrees with its shader in every preset and over a sweep', async () => {
    const twins = await session.load(id);
    const { info } = twins;
    const presets = Object.keys(info.presets)
      .map((preset) => applyChoices(info, { preset, size: '131x97' }))
      .filter(
        ({ values }) =>
          !Object.entries(values).some(([name, value]) => breaksParity(info.params[name], value)),
      );
    const [, ...swept] = sweepStates(info, {}, 4);

    const report = await verify(session, twins, [...presets, ...swept]);
    expect(report.findings, JSON.stringify(report.state)).toEqual([]);
    expect(['exact', 'match']).toContain(report.verdict);
  });
});

test.each([
  ['fbm', {}, []],
  ['fbm', { set: { octaves: '10' } }, ['6 of 10 octaves are painted: the rest are finer than a pixel.']],
  ['fbm', { set: { octaves: '10' }, size: '2048' }, [expect.stringMatching(/^8 of 10 octaves/)]],
  ['maze-classic', { set: { cells: '1000' } }, [expect.stringMatching(/^169 of 1000 cells across/)]],
  ['maze-automaton', { set: { cells: '110' } }, [expect.stringMatching(/^103 of 110 cells across/)]],
  ['voronoi', { set: { scale: '12.3' }, size: '40' }, [expect.stringMatching(/^10 of 12.3 cells across/)]],
])('%s counts what it paints, with %j', async (id, choices, caveats) => {
  expect((await sceneOf(session, id, choices)).caveats).toEqual(caveats);
});

test('every sketch says so where a higher count paints nothing more', async () => {
  const stuck = [];
  for (const { id } of FINISHED_SKETCHES) {
    const { params } = (await session.load(id)).info;
    for (const name of ['octaves', 'scale', 'cells', 'tiles'].filter((each) => each in params)) {
      const { max } = params[name];
      const [less, most] = await Promise.all(
        [max - 1, max].map((count) => sceneOf(session, id, { size: '48', set: { [name]: String(count) } })),
      );
      const [a, b] = await Promise.all(
        [less, most].map((scene) => painterOf(session, 'cpu', scene).paint(wholeOf(scene.state))),
      );
      if (a.every((value, at) => value === b[at])) stuck.push({ id, name, max, said: String(most.caveats) });
    }
  }
  expect(stuck.length).toBeGreaterThan(10);
  expect(stuck.filter(({ max, said }) => !said.includes(` of ${max} `))).toEqual([]);
});
