// Only running a p5 sketch tells the size of its canvas, and which controls it makes.
import { checkInfo } from '../../core/check-info.ts';
import type { SketchInfo } from '../../core/sketch/info.ts';
import { SAMPLE_PICTURE } from '../../core/sketch/params.ts';
import { SEED } from '../../core/state/state.ts';
import { type Drawn, type P5Code, picturePathOf } from './project/code.ts';
import type { P5Runner } from './runner.ts';

export interface Described {
  code: P5Code;
  /** It stops after its first frame. */
  still: boolean;
}

/** Draws the first frame. */
export async function describeP5(runner: P5Runner, code: P5Code): Promise<Described> {
  // Any other default is a file of its own.
  const sampled = Object.keys(code.params).filter((name) => code.params[name].default === SAMPLE_PICTURE);
  const project =
    sampled.length > 0 ? (await import('./pictures.ts')).withSample(code.project, sampled) : code.project;
  const values = Object.fromEntries(sampled.map((name) => [name, picturePathOf(name)]));
  const setting = { seed: SEED.default, mouseIsPressed: false, values };
  const { width, height, controls, hasStopped } = (await runner.draw(project, setting, 1)) as Drawn;
  const declared = { title: '', prepares: false, params: { ...code.params, ...controls } };
  const { params } = checkInfo(declared, project.prefix + project.main, Object.keys(project.binaries));
  return { code: { ...code, params, size: { width, height } }, still: hasStopped };
}

/** A pair's description, with what a p5 sketch on either side adds. A parameter that is declared already stays. */
export function withP5Info(info: SketchInfo, { code: { params, size }, still }: Described): SketchInfo {
  const kept = Object.entries(info.params).filter(
    ([name, { type }]) => type !== 'uniform' || !(Object.hasOwn(params, name) || name === 'frameCount'),
  );
  const start = { ...size, ...info.start };
  return {
    ...info,
    params: { ...params, ...Object.fromEntries(kept) },
    stages: {},
    still: info.still && still,
    hasFrames: true,
    // p5's mouse starts at the top left.
    start: { mouse: [0, start.height ?? 0], ...start },
  };
}
