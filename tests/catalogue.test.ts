import { describe, expect, test } from 'vitest';
import { ownPath } from '../src/node/paths.ts';
import { findSketches } from '../src/node/sketchbook.ts';
import { wholeOf } from '../src/render/region.ts';
import { applyChoices } from '../src/sketch/choices.ts';
import { breaksParity } from '../src/sketch/params.ts';
import { sweepStates } from '../src/verify/sweep.ts';
import { verify } from '../src/verify/verify.ts';
import { useSession } from './support/session.ts';

const session = useSession();

describe.each(findSketches(ownPath()))('$id', ({ id }) => {
  test('has a lesson, presets and stages that each show something', async () => {
    const twins = await session.load(id);
    const { lesson, order, presets, stages } = twins.info;
    expect(lesson).toBeDefined();
    expect(order).toBeDefined();
    expect(Object.keys(presets).length).toBeGreaterThanOrEqual(3);
    expect(Object.keys(stages).length).toBeGreaterThanOrEqual(3);

    for (const stage of [undefined, ...Object.keys(stages)]) {
      const scene = await session.scene(twins, applyChoices(twins.info, { size: '160x120', stage }));
      const values = await session.cpu(scene).paint(wholeOf(scene.state));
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
