import { describe, expect, it } from 'vitest';
import type { Size } from '../../src/core/state/state.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { findExercises } from '../../src/hosts/site/exercises.ts';
import type { Code } from '../../src/tools/exercises/exercise.ts';
import { diagnose, grade } from '../../src/tools/exercises/grade.ts';
import { parseExercise } from '../../src/tools/exercises/parse.ts';
import { describeTrial, TRIALS } from '../../src/tools/exercises/trials.ts';
import { useSession } from '../support/session.ts';
import { twinsOf } from './twins.ts';

const session = useSession();
const course = findExercises(ownPath()).map(({ id, text }) => ({ id, ...parseExercise(text, id) }));
const graded = course.filter(({ puzzle }) => puzzle);

async function gradeCode(id: string, change: (solution: Code) => Partial<Code>, start?: Size) {
  const { part, solution } = graded.find((each) => each.id === id).puzzle;
  const [own, twins] = await Promise.all(
    [solution, { ...solution, ...change(solution) }].map((code) => twinsOf(session, code)),
  );
  return grade(session, { ...own, info: { ...own.info, ...(start && { start }) } }, { part, sketch: twins });
}

const starterGrades = new Map();
function gradeStarter(id: string) {
  const { starter } = graded.find((each) => each.id === id);
  if (!starterGrades.has(id))
    starterGrades.set(
      id,
      gradeCode(id, () => starter),
    );
  return starterGrades.get(id);
}

const painting = ([r, g, b]: Float32Array): Code => ({
  cpu: `function pixel() { return [${r}, ${g}, ${b}]; }`,
  shader: `void main() { gl_FragColor = vec4(${r}, ${g}, ${b}, 1); }`,
});

it('has 26 exercises of three kinds, six of them from p5, each with hints and a last word, and five remixes', () => {
  const count = (kind: string) => course.filter((each) => each.kind === kind).length;
  expect(['to-shader', 'to-loop', 'differ', 'remix'].map(count)).toEqual([15, 4, 7, 5]);
  expect(course.map(({ isP5 }) => isP5).lastIndexOf(true)).toBe(5);
  expect(graded.filter(({ hints, afterwards }) => hints.length < 2 || !afterwards)).toEqual([]);
});

describe.each(graded)('$id', ({ id, puzzle: { part, solution } }) => {
  it('passes its solution, and fails its starter and a constant', async () => {
    const own = await twinsOf(session, solution);
    expect(await grade(session, own, { part, sketch: own })).toEqual({ passed: TRIALS });

    const { failure } = await gradeStarter(id);
    expect(failure.comparison.verdict).toBe('mismatch');
    // A colour that the picture really has, so that some pixels are right.
    const colour = await own.reference.open(failure.scene).paint({ x: 0, y: 0, width: 1, height: 1 });
    const constant = await gradeCode(id, () => painting(colour), { width: 128, height: 128 });
    expect(constant.failure.comparison.verdict).toBe('mismatch');
  });
});

it.each(course.filter(({ puzzle }) => !puzzle))(
  'starts the remix $id from twins that agree',
  async ({ starter }) => {
    const twins = await twinsOf(session, starter);
    expect(await grade(session, twins, { part: 'shader', sketch: twins })).toEqual({ passed: TRIALS });
  },
);

it.each([
  ['upside-down', { kind: 'flip-y' }],
  ['lost-dots', { kind: 'negative-mod', message: expect.stringContaining('In the loop, write') }],
  ['spot-the-difference', { kind: 'pixel-offset' }],
  ['borrowed-hash', { kind: 'sine-hash' }],
  ['wrong-coast', { stage: 'bays' }],
  ['wood', { stage: 'grain' }],
])('diagnoses the starter of %s', async (id, finding) => {
  const result = await gradeStarter(id);
  expect((await diagnose(session, result))[0]).toMatchObject(finding);
});

it.each([
  ['size', 'gradient', 'shader', '/ u_resolution.x', '/ 512.0'],
  ['size', 'gradient', 'shader', '/ u_resolution.x', '/ u_resolution.y'],
  ['stripe', 'stripes', 'cpu', 'x / u.stripe', 'x / 64'],
  ['seed', 'mosaic', 'shader', 'cell, u_seed', 'cell, 1'],
  ['time', 'ripples', 'shader', 'u_time * 2.0', '0.0'],
  ['size', 'p5-pixels', 'shader', 'y / height', 'y / 400.0'],
  ['frame', 'p5-noise', 'shader', 'u_frameCount * 0.02', '0.02'],
  ['octaves', 'fbm', 'shader', 'i < u_octaves', 'i < 5'],
])(
  'fails an answer that fits the first picture only, and names its %s',
  async (setting, id, part, from, to) => {
    const { passed, failure } = await gradeCode(id, (code) => ({ [part]: code[part].replace(from, to) }));
    expect(passed).toBeGreaterThan(0);
    expect(describeTrial(failure.scene)).toMatch(new RegExp(`^${setting} [\\d.x]+$`));
    expect(failure.comparison.verdict).toBe('mismatch');
  },
);

it.each([
  ['a loop changed to fit the shader', 'gradient', () => painting(Float32Array.of(0, 0, 0))],
  [
    'a parameter pinned to one value',
    'stripes',
    ({ cpu }) => ({ cpu: cpu.replace('u.stripe', '64').replace('min: 8, max: 128', 'min: 64, max: 64') }),
  ],
  [
    "a prepare that sets the shader's uniform",
    'stripes',
    ({ cpu }) => ({ cpu: `${cpu.replace('u.stripe', '64')}\nconst prepare = () => ({ stripe: 64 });` }),
  ],
  [
    'a wider tolerance',
    'stripes',
    () => ({
      cpu: `export default defineSketch({ title: 'A', tolerance: { value: 0.007, why: 'Close.' },
        pixel: (x, y, u) => fract(x / u.stripe) + 0.005 });`,
    }),
  ],
])('is not fooled by %s', async (_, id, change) => {
  expect((await gradeCode(id, change)).failure.comparison.verdict).toBe('mismatch');
});

it('passes a right answer that is written another way', async () => {
  const cpu = 'function pixel(x, y, u) { return [0, 0, 0].fill((x % u.stripe) / u.stripe); }';
  expect(await gradeCode('stripes', () => ({ cpu }))).toEqual({ passed: TRIALS });
});
