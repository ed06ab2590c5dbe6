import { Problem } from '../../../common/problem.ts';
import type { Painter } from '../../../core/painter.ts';
import type { Pair } from '../../../core/pair.ts';
import { prepareScene, type Scene } from '../../../core/scene.ts';
import { asSaved } from '../../../core/shown.ts';
import type { Backend } from '../../../core/side.ts';
import type { NumberParam } from '../../../core/sketch/params.ts';
import { parseValue } from '../../../core/sketch/values.ts';
import type { State } from '../../../core/state/state.ts';
import type { Engine } from '../../../sides/engine.ts';
import type { Provenance } from '../../drafts/recipe.ts';
import type { Bytes, Watch } from './rows.ts';
import { supersampled } from './supersample.ts';
import type { Supplies } from './supplies.ts';
import type { Ranges } from './vary.ts';

/** What a person may choose beyond the state. Each format names those that it reads. */
export interface ExportOptions {
  /** What paints; `cpu` unless given, or `gpu` where there is no loop. */
  backend?: Backend;
  bits?: 8 | 16;
  /** For each pixel. */
  samples?: number;
  dpi?: number;
  /** In seconds. */
  duration?: number;
  fps?: number;
  stepsPerFrame?: number;
  /** What changes from one frame, or one picture of a sheet, to the next. */
  vary?: Ranges;
  /** How many pictures a sheet has. */
  count?: number;
}

/** Its provenance goes into a PNG. */
export interface PictureJob extends ExportOptions, Watch, Provenance {
  engine: Engine;
  pair: Pair;
  /** The id under which a gallery opens it again. Without one, a PNG has no recipe. */
  recipeId?: string;
  state: State;
}

export interface ExportJob extends PictureJob, Supplies {
  /** One of the format's endings. */
  ending: string;
}

/** `notes` say what the format could not keep. They are all there once the bytes have been read. */
export interface FileOutput {
  bytes: Bytes | Uint8Array<ArrayBuffer>[];
  notes?: string[];
}

/** Files by name. A picture is painted only when its bytes are read. */
export type Folder = Record<string, string | Uint8Array | Bytes>;

/** One file's bytes or code, or several files. Of a numbered series, `next` is the name that would follow the last. */
export type Output =
  FileOutput | ({ notes?: string[] } & ({ code: string } | { files: Folder; next?: string }));

export const NUMBER_OPTIONS = {
  samples: { type: 'integer', default: 1, min: 1, max: 256 },
  dpi: { type: 'number', default: 300, min: 1, max: 10000 },
  duration: { type: 'number', default: 5, min: 0.01, max: 600 },
  fps: { type: 'number', default: 30, min: 1, max: 120 },
  stepsPerFrame: { type: 'number', default: 1, min: 0, max: 1e6 },
  count: { type: 'integer', default: 12, min: 1, max: 256 },
} satisfies Record<string, NumberParam>;

export type NumberOption = keyof typeof NUMBER_OPTIONS;

export const optionOf = (options: ExportOptions, name: NumberOption): number =>
  parseValue(name, NUMBER_OPTIONS[name], String(options[name] ?? NUMBER_OPTIONS[name].default)) as number;

/** What these sizes are at the usual dpi, which a picture of one of them has unless another is given. */
export const PRINT_SIZES: Record<string, string> = {
  '2480x3508': 'A4 upright',
  '3508x2480': 'A4 wide',
  '2550x3300': 'Letter upright',
  '3508x4961': 'A3 upright',
  '4961x3508': 'A3 wide',
  '4961x7016': 'A2 upright',
  '7016x4961': 'A2 wide',
  '4096x4096': '35 cm square',
};

/** The sides of the squares that Unity's terrain takes. */
export const RAW_SIDES = [33, 65, 129, 257, 513, 1025, 2049, 4097];

export const sceneWith = ({ pair, state, signal }: PictureJob, change: Partial<State> = {}): Promise<Scene> =>
  prepareScene(pair, { ...state, ...change }, signal);

export async function painterWith(job: PictureJob, change?: Partial<State>): Promise<Painter> {
  const side = job.engine.side(job.pair, job.backend);
  const samples = optionOf(job, 'samples');
  if (samples > 1 && side.canvas) {
    const other = job.pair.candidate?.shader ? 'Have its shader paint, or take 1 sample.' : 'Take 1 sample.';
    throw new Problem('usage', `A p5 sketch has no colours between its pixels to take samples of. ${other}`);
  }
  return supersampled(asSaved(await sceneWith(job, change), side), samples);
}
