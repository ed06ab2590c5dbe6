// What the export dialog asks for, as the text of its fields.

import type { Pair } from '../../../src/core/pair.ts';
import { BACKENDS, type Backend } from '../../../src/core/side.ts';
import { parseValue } from '../../../src/core/sketch/values.ts';
import { formatSize, MAX_PAGE_SIDE, MAX_SIDE, parseSize, type State } from '../../../src/core/state/state.ts';
import { FORMATS, type Format, type FormatName } from '../../../src/tools/export/formats.ts';
import type { PageExport } from '../../../src/tools/export/in-page.ts';
import { RAW_SIDES, VIDEO_PARAMS } from '../../../src/tools/export/shared/job.ts';
import { stepsOf } from '../model/steps.ts';

export interface Field {
  name: 'ending' | 'size' | Exclude<Format['options'][number], 'stage'>;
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

const PRINT_SIZES = {
  '2480x3508': 'A4 upright, 300 dpi',
  '3508x2480': 'A4 wide, 300 dpi',
  '2550x3300': 'Letter upright, 300 dpi',
  '3508x4961': 'A3 upright, 300 dpi',
  '4961x3508': 'A3 wide, 300 dpi',
  '4961x7016': 'A2 upright, 300 dpi',
  '7016x4961': 'A2 wide, 300 dpi',
  '4096x4096': '35 cm square, 300 dpi',
};
const VIDEO_SIZES = {
  '1280x720': '720p',
  '1920x1080': '1080p',
  '1080x1080': '1080 square',
  '3840x2160': '4K',
};
const TERRAIN_SIZES = Object.fromEntries(RAW_SIDES.map((side) => [`${side}x${side}`, `terrain of ${side}`]));
const SIZES: Partial<Record<FormatName, Record<string, string>>> = {
  png: PRINT_SIZES,
  heightmap: TERRAIN_SIZES,
  video: VIDEO_SIZES,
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

/** The fields that a format shows for a sketch. */
export function fieldsOf(
  name: FormatName,
  { pair, state, hasGpu }: { pair: Pair; state: State; hasGpu: boolean },
  answers: Answers,
): Field[] {
  const { info, reference } = pair;
  const shader = hasGpu ? 'gpu' : 'simd';
  const { endings, options } = formats[name];
  const isRaw = name === 'heightmap' && (answers.ending ?? endings[0]) !== 'png';
  const all: Field[] = [
    {
      name: 'ending',
      label: 'File type',
      usual: endings[0],
      options: Object.fromEntries(endings.map((ending) => [ending, `.${ending}`])),
    },
    {
      name: 'size',
      label: 'Size',
      usual: isRaw ? USUAL_TERRAIN : formatSize(state),
      options: { ...sizesOf(name, pair), [formatSize(state)]: 'as on the page' },
      isFree: true,
    },
    {
      name: 'backend',
      label: 'Painted by',
      usual: reference ? 'cpu' : shader,
      options: paintersOf(pair, hasGpu),
    },
    { name: 'bits', label: 'Bits a channel', usual: '8', options: { 8: '8', 16: '16' } },
    { name: 'duration', label: 'Seconds', usual: String(VIDEO_PARAMS.duration.default) },
    { name: 'fps', label: 'Frames a second', usual: String(VIDEO_PARAMS.fps.default) },
    { name: 'stepsPerFrame', label: 'Steps a frame', usual: '', placeholder: 'grow to this picture' },
  ];
  return all.filter((field) => {
    if (field.name === 'ending') return endings.length > 1;
    if (field.name === 'size') return name in SIZES;
    return options.includes(field.name) && (field.name !== 'stepsPerFrame' || stepsOf(info));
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
  const number = (name: keyof typeof VIDEO_PARAMS) =>
    read(name, (text, label) => parseValue(label, VIDEO_PARAMS[name], text) as number);

  const { width, height } = read('size', (text) => parseSize(text, MAX_SIDE)) ?? state;
  // The mouse is in pixels, and must stay at its place in the picture.
  const mouse = [(state.mouse[0] * width) / state.width, (state.mouse[1] * height) / state.height] as const;
  return {
    state: { ...state, width, height, mouse },
    ending: read('ending', String),
    backend: read('backend', (text) => BACKENDS.find((backend) => backend === text)),
    bits: read('bits', (text) => (text === '16' ? 16 : 8)),
    duration: number('duration'),
    fps: number('fps'),
    stepsPerFrame: number('stepsPerFrame'),
  };
}
