import type { Backend, Painter, Scene } from '../../core/painter.ts';
import type { NumberParam } from '../../core/sketch/params.ts';
import type { Twins } from '../../core/sketch/twins.ts';
import type { State } from '../../core/state/state.ts';
import type { Engine } from '../../sides/engine.ts';
import type { ModuleTexts } from './p5/modules.ts';
import type { SketchTexts } from './p5/project.ts';
import type { Provenance } from './png/recipe.ts';
import type { PngOptions } from './png/write.ts';
import type { Watch } from './rows.ts';
import type { Files } from './text.ts';
import type { Encoder, VideoSettings } from './video/encoder.ts';

/** What a person may choose beyond the state. Each format names those that it reads. */
export interface ExportOptions {
  /** What paints; `cpu` unless given, or `gpu` for a bare shader. */
  backend?: Backend;
  bits?: 8 | 16;
  /** In seconds. */
  duration?: number;
  fps?: number;
  stepsPerFrame?: number;
}

/** What the page and the command line each come by in their own way. */
export interface Supplies extends Pick<PngOptions, 'deflate'> {
  p5Sources(): Promise<{ sketch: SketchTexts; library: ModuleTexts; p5: Files }>;
  openEncoder(settings: VideoSettings): Promise<Encoder>;
}

/** Its provenance goes into a PNG. */
export interface ExportJob extends ExportOptions, Watch, Supplies, Provenance {
  engine: Engine;
  twins: Twins;
  state: State;
  /** One of the format's endings. */
  ending: string;
}

/** One file's bytes or code, or a project's files. `notes` say what the format could not keep. */
export type Output = { notes?: string[] } & (
  | { bytes: AsyncIterable<Uint8Array<ArrayBuffer>> | Uint8Array<ArrayBuffer>[] }
  | { code: string }
  | { files: Files }
);

export const VIDEO_PARAMS = {
  duration: { type: 'number', default: 5, min: 0.01, max: 600 },
  fps: { type: 'number', default: 30, min: 1, max: 120 },
  stepsPerFrame: { type: 'number', default: 1, min: 0, max: 1e6 },
} satisfies Record<string, NumberParam>;

/** The sides of the squares that Unity's terrain takes. */
export const RAW_SIDES = [33, 65, 129, 257, 513, 1025, 2049, 4097];

export const sceneWith = (
  { engine, twins, state, signal }: ExportJob,
  change: Partial<State> = {},
): Promise<Scene> => engine.scene(twins, { ...state, ...change }, signal);

export async function painterWith(job: ExportJob, change?: Partial<State>): Promise<Painter> {
  const { engine, twins, backend = twins.info.isBare || twins.idle?.cpu ? 'gpu' : 'cpu' } = job;
  return engine.picture(backend, await sceneWith(job, change));
}
