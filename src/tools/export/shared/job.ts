import type { Painter } from '../../../core/painter.ts';
import type { Pair } from '../../../core/pair.ts';
import { prepareScene, type Scene } from '../../../core/scene.ts';
import { asSaved } from '../../../core/shown.ts';
import type { Backend } from '../../../core/side.ts';
import type { NumberParam } from '../../../core/sketch/params.ts';
import type { State } from '../../../core/state/state.ts';
import type { Engine } from '../../../sides/engine.ts';
import type { Provenance } from '../../drafts/recipe.ts';
import type { Watch } from './rows.ts';
import type { Supplies } from './supplies.ts';

/** What a person may choose beyond the state. Each format names those that it reads. */
export interface ExportOptions {
  /** What paints; `cpu` unless given, or `gpu` where there is no loop. */
  backend?: Backend;
  bits?: 8 | 16;
  /** In seconds. */
  duration?: number;
  fps?: number;
  stepsPerFrame?: number;
}

/** Its provenance goes into a PNG. */
export interface ExportJob extends ExportOptions, Watch, Supplies, Provenance {
  engine: Engine;
  pair: Pair;
  /** The id under which a gallery opens it again. Without one, a PNG has no recipe. */
  recipeId?: string;
  state: State;
  /** One of the format's endings. */
  ending: string;
}

/** One file's bytes or code, or a project's files. `notes` say what the format could not keep. */
export type Output = { notes?: string[] } & (
  | { bytes: AsyncIterable<Uint8Array<ArrayBuffer>> | Uint8Array<ArrayBuffer>[] }
  | { code: string }
  | { files: Record<string, string | Uint8Array> }
);

export const VIDEO_PARAMS = {
  duration: { type: 'number', default: 5, min: 0.01, max: 600 },
  fps: { type: 'number', default: 30, min: 1, max: 120 },
  stepsPerFrame: { type: 'number', default: 1, min: 0, max: 1e6 },
} satisfies Record<string, NumberParam>;

/** The sides of the squares that Unity's terrain takes. */
export const RAW_SIDES = [33, 65, 129, 257, 513, 1025, 2049, 4097];

export const sceneWith = ({ pair, state, signal }: ExportJob, change: Partial<State> = {}): Promise<Scene> =>
  prepareScene(pair, { ...state, ...change }, signal);

export async function painterWith(job: ExportJob, change?: Partial<State>): Promise<Painter> {
  const side = job.engine.side(job.pair, job.backend);
  return asSaved(await sceneWith(job, change), side);
}
