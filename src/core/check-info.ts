import * as v from 'valibot';
import { messageOf, Problem, unknownName } from '../common/problem.ts';
import { type BuffersInfo, MOST_BUFFERS, type SketchInfo } from './sketch/info.ts';
import { type Param, type Params, SAMPLE_PICTURE, type Value, type Values } from './sketch/params.ts';
import { formatValue, parseValue } from './sketch/values.ts';
import { MAX_PAGE_SIDE, parseSize, withValue } from './state/state.ts';

const BUILT_IN_NAMES = ['width', 'height', 'resolution', 'time', 'seed', 'mouse'];
const TURN_NAMES = ['generation', 'pass'];
const NO_FILE = 'Leave this out: a picture is chosen on the page, or with --set.';
const WIDEST_TOLERANCE = 2 / 255;

const number = v.pipe(v.number(), v.finite());
const pair = v.strictTuple([number, number]);
const about = v.optional(v.string());
const range = { min: number, max: number };

const param = v.variant('type', [
  v.strictObject({
    type: v.picklist(['number', 'integer']),
    default: number,
    ...range,
    step: v.optional(number),
    breaksParity: v.optional(v.strictObject({ above: number })),
    about,
  }),
  v.strictObject({
    type: v.literal('boolean'),
    default: v.boolean(),
    breaksParity: v.optional(v.array(v.boolean())),
    about,
  }),
  v.strictObject({
    type: v.literal('choice'),
    options: v.array(v.string()),
    default: v.string(),
    breaksParity: v.optional(v.array(v.string())),
    about,
  }),
  v.strictObject({ type: v.literal('colour'), default: v.string(), about }),
  v.strictObject({ type: v.literal('image'), default: v.optional(v.string(), SAMPLE_PICTURE), about }),
  v.strictObject({ type: v.literal('point'), default: pair, ...range, about }),
  v.strictObject({
    type: v.literal('text'),
    default: v.string(),
    pattern: v.string(),
    takes: v.string(),
    examples: v.optional(v.array(v.string())),
    about,
  }),
]);

export const PARAM_NAME = /^[a-z][a-z\d]*(_[a-z\d]+)*$/i;

const paramName = v.pipe(
  v.string(),
  v.regex(PARAM_NAME, 'A name is letters and digits, with single underscores between them, as GLSL needs'),
  v.notValues(BUILT_IN_NAMES, `These names are built in: ${BUILT_IN_NAMES.join(', ')}`),
);

const stage = v.strictObject({
  about: v.string(),
  range: v.pipe(
    pair,
    v.check(([low, high]) => low < high, 'A range is [low, high]'),
  ),
});

const data = {
  title: v.string(),
  summary: v.optional(v.string(), ''),
  lesson: v.optional(v.strictObject({ idea: v.string(), tryThis: v.string() })),
  order: v.optional(number),
  tags: v.optional(v.array(v.string()), []),
  still: v.optional(v.boolean(), false),
  size: v.optional(v.union([v.string(), pair], "Expected a size such as '800x600'")),
  feedback: v.optional(v.boolean(), false),
  params: v.optional(v.record(paramName, param), {}),
  presets: v.optional(
    v.record(v.string(), v.record(v.string(), v.union([number, v.boolean(), v.string(), pair]))),
    {},
  ),
  stages: v.optional(v.record(v.string(), stage), {}),
  tolerance: v.optional(
    v.strictObject({
      value: v.pipe(number, v.minValue(0), v.ltValue(WIDEST_TOLERANCE, 'A tolerance stays under 2/255')),
      why: v.pipe(v.string(), v.nonEmpty('Say why')),
    }),
  ),
};

const schema = v.object({
  ...data,
  prepares: v.boolean(),
  hasCaveats: v.optional(v.boolean()),
  gridParts: v.optional(v.array(v.string()), []),
  buffers: v.optional(
    v.pipe(
      v.record(
        v.pipe(paramName, v.notValues([...TURN_NAMES, 'step', 'common'], 'This name is taken')),
        v.pipe(
          v.array(
            v.picklist(
              ['grid', 'pixel', 'step'],
              'A buffer is a function, or has the functions grid, pixel or step. Its size and rounding are what grid returns',
            ),
          ),
          v.check(
            (parts) => parts.includes('pixel') !== parts.includes('step'),
            'A buffer has either pixel or step',
          ),
        ),
      ),
      v.maxEntries(MOST_BUFFERS, `A sketch has at most ${MOST_BUFFERS} buffers`),
    ),
    {},
  ),
});

const FIELDS = [...Object.keys(data), 'prepare', 'caveats', 'grid', 'step', 'buffers', 'pixel'];

/** A field that is misspelt would go unused, and another sketch be checked than the one that was meant. */
export function checkSketchFile(declared: unknown, file: string): SketchInfo {
  const unknown = (declared as { fields: string[] }).fields.find((name) => !FIELDS.includes(name));
  if (unknown) throw new Problem('sketch', unknownName('field', unknown, FIELDS).message, { file });
  return checkInfo(declared, file);
}

/** Checks what a sketch declares, since JavaScript sketches have no compiler to do it. `own` are its project's files. */
export function checkInfo(declared: unknown, file: string, own: readonly string[] = []): SketchInfo {
  const result = v.safeParse(schema, declared);
  if (!result.success) {
    const [issue] = result.issues;
    const fault = issue.expected === 'never' ? 'There is no such field' : issue.message;
    throw new Problem('sketch', `${v.getDotPath(issue)}: ${fault}.`, { file });
  }

  const within = <T>(path: string, check: () => T): T => {
    try {
      return check();
    } catch (error) {
      throw new Problem('sketch', `${path}: ${messageOf(error)}`, { file });
    }
  };
  const { gridParts, size, buffers: parts, feedback, ...info } = result.output;
  const { params, presets } = info;
  if (gridParts.length > 0) within(gridParts[0], () => checkGridParts(gridParts, params));
  const buffers = within(gridParts[0] ?? 'buffers', () => buffersOf(parts, params, feedback));
  for (const [name, each] of Object.entries(params)) {
    if (each.type === 'image' && each.default !== SAMPLE_PICTURE && !own.includes(each.default))
      throw new Problem('sketch', `params.${name}.default: ${NO_FILE}`, { file });
    const tidied = within(`params.${name}.default`, () => parseValue(name, each, formatValue(each.default)));
    Object.assign(each, { default: tidied });
    if (each.type === 'text')
      for (const text of each.examples ?? [])
        within(`params.${name}.examples`, () => parseValue(name, each, text));
  }
  const checked = Object.entries(presets).map(([name, values]) => [
    name,
    within(`presets.${name}`, () => checkPreset(params, values)),
  ]);
  const start =
    size === undefined ? undefined : within('size', () => parseSize([size].flat().join('x'), MAX_PAGE_SIDE));
  return {
    ...info,
    ...(start && { start }),
    ...(buffers && { buffers }),
    ...(buffers?.turns === 'frames' && { hasFrames: true }),
    presets: Object.fromEntries(checked),
  };
}

function checkGridParts(parts: string[], params: Params): void {
  if (parts.length < 2) throw new Error('A sketch has both grid and step, or neither.');
  if (!countsSteps(params))
    throw new Error('A sketch with a grid needs an integer parameter "steps" that cannot be negative.');
}

function countsSteps(params: Params): boolean {
  const steps: Param | undefined = params.steps;
  return steps?.type === 'integer' && steps.min >= 0;
}

function buffersOf(
  parts: Record<string, string[]>,
  params: Params,
  feedback?: boolean,
): BuffersInfo | undefined {
  const names = Object.keys(parts);
  if (names.length === 0) return undefined;
  const taken = [...names, ...TURN_NAMES].find((name) => Object.hasOwn(params, name));
  if (taken)
    throw new Error(`A sketch with these buffers cannot have a parameter "${taken}": the name is taken.`);
  const stepped = names.filter((name) => parts[name].includes('step'));
  const feedsBack = feedback || stepped.length > 0;
  return {
    names,
    stepped,
    turns: !feedsBack ? 'once' : countsSteps(params) ? 'steps' : 'frames',
    inLoop: true,
  };
}

function checkPreset(params: Params, values: Record<string, Value>): Values {
  const picture = Object.keys(values).find((name) => params[name]?.type === 'image');
  if (picture) throw new Error(`${picture}: ${NO_FILE}`);
  return Object.entries(values).reduce(
    (all, [name, value]) => withValue(params, all, name, formatValue(value)),
    {},
  );
}
