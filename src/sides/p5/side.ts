import { Problem } from '../../common/problem.ts';
import { premultiplied, recoloured } from '../../core/colours.ts';
import type { Painter } from '../../core/painter.ts';
import { type OnProgress, withProgress } from '../../core/progress.ts';
import { type Region, valuesFor } from '../../core/region.ts';
import type { Scene } from '../../core/scene.ts';
import type { Rewrite } from '../../core/script.ts';
import type { Side } from '../../core/side.ts';
import type { Values } from '../../core/sketch/params.ts';
import { formatValue } from '../../core/sketch/values.ts';
import type { Inputs } from '../../core/state/inputs.ts';
import { formatSize, frameOf, MAX_PAGE_SIDE, type State, timeOf } from '../../core/state/state.ts';
import { speedOf } from '../../core/timing/bench.ts';
import type { Picture } from '../picture/picture.ts';
import type { Device } from '../shader/device.ts';
import { type Drawn, type P5Code, type Project, picturePathOf, type Setting } from './project/code.ts';
import type { P5Runner } from './runner.ts';

export interface P5Side extends Side {
  project: Project;
  /** The inputs as the sketch has them, for the other side to paint from. */
  inputsAt(state: State, inputs: Inputs, signal?: AbortSignal): Promise<Inputs>;
}

/** The files of a side that has some to take away. */
export const projectOf = (side?: Side): Project | undefined => (side as Partial<P5Side> | undefined)?.project;

/** A p5 sketch, run by p5 itself. With a `device` it stands for the GPU. */
export function p5Side(
  id: string,
  runner: P5Runner,
  code: P5Code,
  picturesAt: (values: Values) => Promise<Record<string, Picture>>,
  report: OnProgress,
  device?: Device,
): P5Side {
  let last: { state: State; drawn: Drawn } | undefined;

  async function withPictures(project: Project, { values }: State): Promise<Project> {
    const own = Object.entries(values).filter(([name]) => code.params[name]?.type === 'image');
    if (own.length === 0) return project;
    return (await import('./pictures.ts')).withPictures(project, await picturesAt(Object.fromEntries(own)));
  }

  async function draw(own: Project, setting: Setting, state: State, signal?: AbortSignal): Promise<Drawn> {
    const project = await withPictures(own, state);
    const [frame, task] = [
      frameOf(state.time),
      device ? 'stepping on the GPU' : 'stepping on the CPU',
    ] as const;
    return withProgress(report, { id, task }, async (tell) => {
      for (;;) {
        signal?.throwIfAborted();
        const reached = await runner.draw(project, setting, frame);
        if (typeof reached !== 'number') return reached;
        tell(reached / frame);
      }
    });
  }

  const projectWith = async (rewrite: Rewrite) =>
    (await import('./read/project.ts')).rewrittenProject(code.project, rewrite);

  /** Goes on with a video's run, since starting again for each frame would take the square of their number. */
  async function steeredTo(state: State, signal?: AbortSignal): Promise<Drawn | undefined> {
    if (state.from?.seed !== state.seed) return undefined;
    const moved = Object.entries(state.values).filter(
      ([name]) => code.params[name] && code.params[name].type !== 'image',
    );
    const moves = { values: Object.fromEntries(moved), mouse: state.mouse };
    const drawn = await draw(code.project, { ...settingOf(code, state.from), moves }, state, signal);
    return drawn.hasMissedMove ? undefined : drawn;
  }

  async function drawnAt(state: State, signal?: AbortSignal): Promise<Drawn> {
    if (last?.state !== state) {
      const steered = await steeredTo(state, signal);
      last = { state, drawn: steered ?? (await draw(code.project, settingOf(code, state), state, signal)) };
    }
    const { drawn } = last;
    if (formatSize(drawn) === formatSize(state)) return drawn;
    const { prefix, main } = code.project;
    const message = `The canvas is ${formatSize(drawn)} here, and was ${formatSize(state)} in the first frame. It must keep one size.`;
    throw new Problem('sketch', message, { file: prefix + main });
  }

  return {
    project: code.project,
    rounding: 1 / 255,
    hasOneThread: true,
    canvas: { hasOutlines: async ({ state }, signal) => (await drawnAt(state, signal)).hasOutlines },

    open({ pair, state }) {
      const painter: Painter = {
        paint: async (region, signal) => valuesIn(await drawnAt(state, signal), region),
      };
      return pair.candidate?.shader?.alpha === 'premultiplied' ? recoloured(painter, premultiplied) : painter;
    },

    script: {
      rewritten: async (rewrite) =>
        p5Side(id, runner, { ...code, project: await projectWith(rewrite) }, picturesAt, report, device),
      async trace({ state }, instrument, pixels, signal) {
        const setting = { ...settingOf(code, state), traced: pixels };
        return (await draw(await projectWith(instrument), setting, state, signal)).logs;
      },
    },

    async inputsAt(state, inputs, signal) {
      const frameCount = frameOf(state.time);
      const noise = code.setsNoise ? (await drawnAt(state, signal)).noise : {};
      return { ...inputs, ...noise, frameCount, time: Math.fround(timeOf(frameCount)) } as Inputs;
    },

    async bench(scene: Scene, _threads, signal) {
      const { state } = scene;
      const timing = await runner.timeSketch(
        await withPictures(code.project, state),
        settingOf(code, state),
        frameOf(state.time),
        signal,
      );
      const speed = speedOf(timing, scene);
      return device
        ? { backend: 'gpu', clock: 'wall', ...speed, ...(await device.info()) }
        : { backend: 'cpu', threads: 1, ...speed };
    },
  };
}

/** Only what differs from the sketch's own ways, so that the run which described it serves for its first picture. */
function settingOf({ params, size }: P5Code, state: State): Setting {
  const { width, height, seed, mouse, mouseIsPressed } = state;
  if (Math.max(width, height) > MAX_PAGE_SIDE)
    throw new Problem('limit', `A p5 sketch's canvas is at most ${MAX_PAGE_SIDE} pixels a side.`);
  const moved = Object.entries(state.values).filter(
    ([name, value]) =>
      Object.hasOwn(params, name) && formatValue(value) !== formatValue(params[name].default),
  );
  const paths = Object.keys(params).flatMap((name) =>
    params[name].type === 'image' ? [[name, picturePathOf(name)]] : [],
  );
  // A sketch may give its canvas the size of its picture.
  const hasOtherPicture = moved.some(([name]) => params[name].type === 'image');
  const isOwnSize = size?.width === width && size.height === height && !hasOtherPicture;
  return {
    seed,
    mouseIsPressed,
    values: Object.fromEntries([...moved, ...paths]),
    mouse: mouse[0] === 0 && mouse[1] === height ? undefined : mouse,
    size: isOwnSize ? undefined : { width, height },
  };
}

/** The nearest pixel to each sample. */
function valuesIn({ width, height, bytes }: Drawn, region: Region): Float32Array {
  const values = valuesFor(region);
  const pixelAt = (start: number, index: number, size: number) =>
    Math.min(Math.max(Math.floor(start + (index + 0.5) * (region.spacing ?? 1)), 0), size - 1);
  for (let j = 0, to = 0; j < region.height; j++) {
    const row = height - 1 - pixelAt(region.y, j, height);
    for (let i = 0; i < region.width; i++, to += 4) {
      const from = (row * width + pixelAt(region.x, i, width)) * 4;
      const alpha = bytes[from + 3];
      // A canvas holds a colour times its alpha, in bytes. Rounding to those again takes out the error of reading it.
      for (let channel = 0; channel < 3; channel++)
        values[to + channel] = alpha && Math.round((bytes[from + channel] * alpha) / 255) / alpha;
      values[to + 3] = alpha / 255;
    }
  }
  return values;
}
