// The plain course: real p5 sketches, short enough for a slide, that their shaders match.

import { expect, test } from 'vitest';
import { check } from '../../src/core/parity/check.ts';
import { wholeOf } from '../../src/core/region.ts';
import { prepareScene, withSides } from '../../src/core/scene.ts';
import { defaultState, timeOf } from '../../src/core/state/state.ts';
import { isFile, readText } from '../../src/hosts/node/files/read.ts';
import { unsetUniforms } from '../../src/sides/shader/scene-uniforms.ts';
import { finishedIdOf } from '../../src/tools/catalogue/plain.ts';
import { fails, lint } from '../../src/tools/lint/lint.ts';
import { sweepStates } from '../../src/tools/verify/sweep.ts';
import { FINISHED_SKETCHES, PLAIN_SKETCHES } from '../support/catalogue.ts';
import { painterOf } from '../support/painter.ts';
import { useSession } from '../support/session.ts';

const session = useSession();

const linesOf = (file: string) => readText(file).trimEnd().split('\n');

test('at least 18 patterns have a plain version', () => {
  expect(PLAIN_SKETCHES.length).toBeGreaterThanOrEqual(18);
  const finished = FINISHED_SKETCHES.map(({ id }) => id);
  expect(PLAIN_SKETCHES.filter(({ id }) => !finished.includes(finishedIdOf(id)))).toEqual([]);
});

test('each side fits a slide: 45 lines of 64 characters, and for most patterns 30', () => {
  const lengths = PLAIN_SKETCHES.flatMap(({ id, sketch, shader }) => {
    const sides = [sketch, shader].map(linesOf);
    expect(sides.flat().filter((line) => line.length > 64)).toEqual([]);
    const length = Math.max(...sides.map((lines) => lines.length));
    expect(length, id).toBeLessThanOrEqual(45);
    // A simulation has its rule to tell as well as its picture.
    return isFile(shader.replace('.frag', '.cells.frag')) ? [] : length;
  });
  expect(lengths.filter((length) => length <= 30).length).toBeGreaterThan(lengths.length / 2);
});

test.each(['maze-automaton-plain', 'reaction-diffusion-plain'])(
  '%s builds on its last frame as its feedback shader does',
  async (id) => {
    const pair = await session.load(id);
    const state = { ...defaultState(pair.info), time: timeOf(40) };
    expect(linesOf(pair.shader.passes.cells.files[0]).length).toBeLessThanOrEqual(45);
    expect((await check(await prepareScene(pair, state))).verdict).toMatch(/^(exact|match)$/);
    // A frame's difference must show.
    const late = await prepareScene(pair, { ...state, time: timeOf(41) });
    const scene = withSides(await prepareScene(pair, state), {
      candidate: { open: () => pair.candidate.open(late) },
    });
    expect((await check(scene)).verdict).toBe('mismatch');
  },
);

test.each(PLAIN_SKETCHES)('$id matches its shader, as it opens and in a random state', async ({ id }) => {
  const pair = await session.load(id);
  expect(pair.info.summary).not.toBe('');
  const [first, random] = sweepStates(pair.info, {}, 1);
  const scene = await prepareScene(pair, { ...first, time: timeOf(2) });
  for (const each of [scene, await prepareScene(pair, { ...random, time: 0 })])
    expect(await check(each)).toMatchObject({ verdict: expect.stringMatching(/^(exact|match)$/) });

  const values = await painterOf(session, 'gpu', scene).paint(wholeOf(scene.state));
  expect(values.some((value, at) => Math.abs(value - values[at & 3]) > 0.2)).toBe(true);
  expect(unsetUniforms(scene)).toEqual([]);
  const middle = { x: 168, y: 168, width: 64, height: 64 };
  expect((await lint(session, scene, undefined, middle)).filter(fails)).toEqual([]);
});
