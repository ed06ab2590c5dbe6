import { shaderOf } from '../../src/core/pair.ts';
import { prepareScene } from '../../src/core/scene.ts';
import type { SketchInfo } from '../../src/core/sketch/info.ts';
import { defaultState, type State } from '../../src/core/state/state.ts';
import { clamp } from '../../src/library/built-ins.ts';
import type { Entry } from '../../src/tools/catalogue/catalogue.ts';
import { loadSketch } from '../common/catalogue.ts';
import { nextFrame } from '../runtime/pacing.ts';
import { runtime } from '../runtime/runtime.ts';
import { stepsOf } from '../sketch/model/steps.ts';

/** How long a stepped sketch takes to reach its default count. */
const GROWTH_SECONDS = 5;
/** How far a still sketch's parameter sways, as a share of its range. */
const SWAY = 0.12;

/** Plays a sketch's shader over its thumbnail until the signal aborts. */
export async function playLive(entry: Entry, holder: HTMLElement, signal: AbortSignal): Promise<void> {
  const { engine, device, scheduler } = runtime;
  const pair = engine.pair(await loadSketch(entry));
  const webgl = engine.webgl(shaderOf(pair));
  const start = await nextFrame();
  await scheduler.busy(async () => {
    for (;;) {
      const state = stateAfter(pair.info, ((await nextFrame()) - start) / 1000);
      const scene = await prepareScene(pair, state, signal);
      const canvas = await webgl.open(scene).show((pass) => device.show(pass, state, signal), signal);
      signal.throwIfAborted();
      if (canvas.parentNode !== holder) holder.replaceChildren(canvas);
    }
  });
}

/** Time runs. A sketch that time does not move is stepped, or else has its first number swayed. */
function stateAfter(info: SketchInfo, seconds: number): State {
  const state = defaultState(info);
  const moved = (name: string, value: number) => ({ ...state, values: { ...state.values, [name]: value } });

  const steps = stepsOf(info);
  if (steps) {
    const count = steps.min + Math.floor(((steps.default - steps.min) * seconds) / GROWTH_SECONDS);
    return moved('steps', Math.min(count, steps.max));
  }
  if (!info.still) return { ...state, time: seconds };

  for (const [name, param] of Object.entries(info.params)) {
    if (param.type !== 'number') continue;
    const swayed = param.default + Math.sin(seconds) * SWAY * (param.max - param.min);
    return moved(name, clamp(swayed, param.min, param.max));
  }
  return { ...state, seed: state.seed + Math.floor(seconds) };
}
