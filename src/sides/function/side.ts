import { createContext, Script } from 'node:vm';
import { Problem } from '../../common/problem.ts';
import type { Painter } from '../../core/painter.ts';
import { partOf, paste, tilesOf, valuesFor } from '../../core/region.ts';
import type { Scene } from '../../core/scene.ts';
import type { Side } from '../../core/side.ts';
import type { Colour } from '../../core/sketch/define.ts';
import type { Inputs } from '../../core/state/inputs.ts';
import { blame } from '../loop/blame.ts';
import { hostOf } from '../loop/host.ts';
import { TASK_LIMIT_MS } from '../workers/pool.ts';

export type Pixel = (x: number, y: number, u: Inputs) => Colour;

const TILE = 128;

/** A function may be a closure, which no worker could take, so it runs in this thread. */
export const functionSide = (pixel: Pixel): Side => ({ open: (scene) => functionPainter(pixel, scene) });

function functionPainter(pixel: Pixel, { pair, inputs }: Scene): Painter {
  const host = hostOf({ title: '', summary: '', pixel });
  host.use(inputs, undefined);
  return {
    async paint(region) {
      const values = valuesFor(region);
      for (const tile of tilesOf(region, TILE, TILE)) {
        const part = valuesFor(tile);
        runLimited(() => host.paint(partOf(region, tile), part), pair.id);
        paste(values, region.width, tile, part);
      }
      return values;
    },
    async sample(points) {
      const values = new Float32Array(points.length * 2);
      for (let start = 0, length = TILE * TILE * 2; start < points.length; start += length)
        runLimited(
          () => host.sample(points.subarray(start, start + length), values.subarray(start * 2)),
          pair.id,
        );
      return values;
    },
  };
}

let caller: { script: Script; context: { work?: () => void } } | undefined;

/** A script's timeout is the only thing that can stop an endless loop in one's own thread. */
function runLimited(work: () => void, id: string): void {
  caller ??= { script: new Script('work()'), context: createContext({}) };
  caller.context.work = work;
  try {
    caller.script.runInContext(caller.context, { timeout: TASK_LIMIT_MS, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
      throw blame(error, id);
    const message = `The reference gave no answer within ${TASK_LIMIT_MS / 1000} s, and was stopped. Does it have an endless loop?`;
    throw new Problem('timeout', message);
  }
}
