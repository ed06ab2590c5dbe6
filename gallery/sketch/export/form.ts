// What the export dialog asks for, as the text of its fields.

import type { Pair } from '../../../src/core/pair.ts';
import { BACKENDS, type Backend } from '../../../src/core/side.ts';
import { parseValue } from '../../../src/core/sketch/values.ts';
import { formatSize, MAX_PAGE_SIDE, MAX_SIDE, parseSize, type State } from '../../../src/core/state/state.ts';
import { FORMATS, type Format, type FormatName } from '../../../src/tools/export/formats.ts';
import type { PageExport } from '../../../src/tools/export/in-page.ts';
import {
  NUMBER_OPTIONS,
  type NumberOption,
  PRINT_SIZES,
  RAW_SIDES,
} from '../../../src/tools/export/shared/job.ts';
import { usualRanges } from '../../../src/tools/export/shared/vary.ts';
import { stepsOf } from '../model/steps.ts';

export interface Field {
  name: 'ending' | 'size' | 'range' | Exclude<Format['options'][number], 'stage'>;
  label: string;
  usual: string;
  /** Each value, and what it is called. */
  options?: Record<string, string>;
  /** It takes any text, and its options are only suggestions. */
  isFree?: boolean;
  placeholder?: string;
}

export type Answers = Partial<Record<Field['name'], string>>;

export const formats: Record<FormatName, Format> = FORMATS;

const USUAL_DPI = String(NUMBER_OPTIONS.dpi.default);
const PAPER_SIZES = Object.fromEntries(
  Object.entries(PRINT_SIZES).map(([size, paper]) => [size, `${paper}, ${USUAL_DPI} dpi`]),
);
const VIDEO_SIZES = {
  '1280x720': '720p',
  '1920x1080': '1080p',
  '1080x1080': '1080 square',
  '3840x2160': '4K',
};
const TERRAIN_SIZES = Object.fromEntries(RAW_SIDES.map((side) => [`${side}x${side}`, `terrain of ${side}`]));
const SIZES: Partial<Record<FormatName, Record<string, string>>> = {
  png: PAPER_SIZES,
  pfm: {},
  heightmap: TERRAIN_SIZES,
  video: VIDEO_SIZES,
  frames: VIDEO_SIZES,
  sheet: { '256x256': 'small', '1024x1024': 'large' },
};
const USUAL_TERRAIN = '513x513';

/** A GPU side that is a p5 sketch has no shader to give. */
const lacksShader = ({ candidate }: Pair): boolean => candidate !== undefined && !candidate.shader;

export const formatsOf = (pair: Pair): FormatName[] =>
  (Object.keys(formats) as FormatName[]).filter(
    (name) => !lacksShader(pair) || !['shadertoy', 'qt'].includes(name),
  );

function paintersOf(pair: Pair, hasGpu: boolean): Partial<Record<Backend, string>> {
  const cpu = `the ${pair.reference?.canvas ? 'p5 sketch' : 'loop'}, on the CPU`;
  if (lacksShader(pair)) return { cpu, gpu: 'the p5 sketch, on the GPU' };
  return { cpu, simd: 'the shader, on the CPU', ...(hasGpu && { gpu: 'the shader, on the GPU' }) };
}

/** A p5 sketch is drawn whole, on one canvas. */
function sizesOf(name: FormatName, { info }: Pair): Record<string, string> {
  const fits = ([size]: string[]) => Math.max(...Object.values(parseSize(size, MAX_SIDE))) <= MAX_PAGE_SIDE;
  return Object.fromEntries(
    Object.entries(SIZES[name] ?? {}).filter((size) => !info.hasFrames || fits(size)),
  );
}

interface Subject {
  pair: Pair;
  state: State;
  hasGpu: boolean;
}

export const usualBackend = ({ pair, hasGpu }: Subject): Backend =>
  pair.reference ? 'cpu' : hasGpu ? 'gpu' : 'simd';

/** A change of what varies takes the range with it. */
export const answered = (answers: Answers, name: Field['name'], value: string): Answers => ({
  ...answers,
  ...(name === 'vary' && { range: undefined }),
  [name]: value,
});

/** What varies, and through which values. A video need vary nothing, and may come back to its start. */
export function varyFields({ info }: Pair, state: State, answers: Answers, isVideo = false): Field[] {
  const ranges = usualRanges(info, state);
  const usual = isVideo ? '' : 'seed';
  const names = Object.fromEntries(Object.keys(ranges).map((name) => [name, name]));
  const vary: Field = {
    name: 'vary',
    label: 'Vary',
    usual,
    options: { ...(isVideo && { '': 'nothing' }), ...names },
  };
  const range = ranges[answers.vary ?? usual];
  if (range === undefined) return [vary];
  const stops = (answers.range ?? range).split('..');
  const isClosed = stops.length > 2 && stops[0] === stops.at(-1);
  const there = isClosed ? stops.slice(0, Math.floor(stops.length / 2) + 1) : stops;
  const ways = {
    [there.join('..')]: 'one way',
    [[...there, ...there.toReversed().slice(1)].join('..')]: 'there and back',
  };
  return [
    vary,
    { name: 'range', label: 'Range', usual: range, options: isVideo ? ways : undefined, isFree: true },
  ];
}

/** The fields that a format shows for a sketch. */
export function fieldsOf(name: FormatName, subject: Subject, answers: Answers): Field[] {
  const { pair, state, hasGpu } = subject;
  const { endings, options } = formats[name];
  const isRaw = name === 'heightmap' && (answers.ending ?? endings[0]) !== 'png';
  const backend = answers.backend ?? usualBackend(subject);
  const all: Field[] = [
    {
      name: 'ending',
      label: 'File type',
      usual: endings[0],
      options: Object.fromEntries(endings.map((ending) => [ending, `.${ending}`])),
    },
    {
      name: 'size',
      label: name === 'sheet' ? 'Size of each' : 'Size',
      usual: isRaw ? USUAL_TERRAIN : formatSize(state),
      options: { ...sizesOf(name, pair), [formatSize(state)]: 'as on the page' },
      isFree: true,
    },
    {
      name: 'backend',
      label: 'Painted by',
      usual: usualBackend(subject),
      options: paintersOf(pair, hasGpu),
    },
    {
      name: 'samples',
      label: 'Samples a pixel',
      usual: '1',
      options: { 1: '1, as on the page', 4: '4', 16: '16, for smooth edges', 64: '64' },
    },
    {
      name: 'dpi',
      label: 'Resolution, dpi',
      usual: (answers.size ?? formatSize(state)) in PRINT_SIZES ? USUAL_DPI : '',
      placeholder: 'for printing',
    },
    { name: 'bits', label: 'Bits a channel', usual: '8', options: { 8: '8', 16: '16' } },
    { name: 'duration', label: 'Seconds', usual: String(NUMBER_OPTIONS.duration.default) },
    { name: 'fps', label: 'Frames a second', usual: String(NUMBER_OPTIONS.fps.default) },
    { name: 'stepsPerFrame', label: 'Steps a frame', usual: '', placeholder: 'grow to this picture' },
    ...varyFields(pair, state, answers, name !== 'sheet'),
    {
      name: 'count',
      label: 'Pictures',
      usual: '',
      placeholder: `${NUMBER_OPTIONS.count.default}, or all of a short range`,
    },
  ];
  return all.filter((field) => {
    if (field.name === 'ending') return endings.length > 1;
    if (field.name === 'size') return name in SIZES;
    if (field.name === 'range') return options.includes('vary');
    // A p5 sketch has no colours between its pixels.
    if (field.name === 'samples' && pair[backend === 'cpu' ? 'reference' : 'candidate']?.canvas) return false;
    return options.includes(field.name) && (field.name !== 'stepsPerFrame' || stepsOf(pair.info));
  });
}

/** Throws a problem that names the field, if one cannot be read. */
export function readFields(
  fields: Field[],
  answers: Answers,
  state: State,
): Omit<PageExport, 'engine' | 'pair' | 'sketchTexts'> {
  const read = <T>(name: Field['name'], parse: (text: string, label: string) => T): T | undefined => {
    const field = fields.find((each) => each.name === name);
    const text = (answers[name] ?? field?.usual ?? '').trim();
    return field && (text || field.usual) ? parse(text, field.label) : undefined;
  };
  const number = (name: NumberOption) =>
    read(name, (text, label) => parseValue(label, NUMBER_OPTIONS[name], text) as number);

  const { width, height } = read('size', (text) => parseSize(text, MAX_SIDE)) ?? state;
  // The mouse is in pixels, and must stay at its place in the picture.
  const mouse = [(state.mouse[0] * width) / state.width, (state.mouse[1] * height) / state.height] as const;
  const varied = read('vary', String);
  return {
    state: { ...state, width, height, mouse },
    ending: read('ending', String),
    backend: read('backend', (text) => BACKENDS.find((backend) => backend === text)),
    bits: read('bits', (text) => (text === '16' ? 16 : 8)),
    samples: number('samples'),
    dpi: number('dpi'),
    vary: varied === undefined ? undefined : { [varied]: read('range', String) ?? '' },
    count: number('count'),
    duration: number('duration'),
    fps: number('fps'),
    stepsPerFrame: number('stepsPerFrame'),
  };
}
