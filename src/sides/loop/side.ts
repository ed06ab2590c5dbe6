import type { OnDemand } from '../../common/on-demand.ts';
import { hasBuffers } from '../../core/buffers.ts';
import type { Painter } from '../../core/painter.ts';
import { partOf, type Region, wholeOf } from '../../core/region.ts';
import type { BufferScene, Scene } from '../../core/scene.ts';
import type { Rewrite } from '../../core/script.ts';
import type { Side } from '../../core/side.ts';
import type { Inputs } from '../../core/state/inputs.ts';
import { type CpuBench, speedOf, timeRuns } from '../../core/timing/bench.ts';
import { Pace } from '../workers/pace.ts';
import type { Pool, RunOptions, Thread } from '../workers/pool.ts';
import { pooledPainter } from '../workers/pooled-painter.ts';
import { blame } from './blame.ts';
import type { LoopBuffers } from './buffers.ts';
import { type Inline, Tiers } from './tiers.ts';
import type { LoopApi, LoopTask } from './worker-api.ts';

/** However light its last pixels were, no task is so large that a slow loop could pass for an endless one. */
const TILE_PIXELS = 16384;
const FEW_PIXELS = 64 * 64;

/** Makes a loop's module again, from its files as they are rewritten, and gives its URL. */
export type Relink = (rewrite: Rewrite) => Promise<string>;

/** A sketch's `pixel`, run by JavaScript in tiles on the pool. `module` is its URL, bundled with its pixel loop. */
export function loopSide(
  pool: Pool<LoopApi>,
  buffers: OnDemand<LoopBuffers>,
  inline: Inline,
  module: string,
  relink?: Relink,
): Side {
  const pace = new Pace(TILE_PIXELS);
  const tiers = new Tiers(module, inline);
  const paints = (scene: Scene): scene is BufferScene =>
    hasBuffers(scene) && !!scene.pair.info.buffers?.inLoop;
  const reach = async (scene: Scene, signal?: AbortSignal) =>
    paints(scene) ? (await buffers()).reach(scene, module, signal) : {};
  const inputsOf = async (scene: Scene, signal?: AbortSignal) =>
    ({ ...scene.inputs, ...(await reach(scene, signal)) }) as Inputs;

  function open(scene: Scene, threads?: number): Required<Painter> {
    const { pair, state, stageRange, pass } = scene;
    let inputs: Inputs | undefined;
    let task = { module, stage: state.stage, stageRange, buffer: pass?.name };
    // A worker is sent the scene once.
    const taskFor = (thread: Thread<LoopApi>): LoopTask | undefined => {
      if (thread.task === task) return undefined;
      thread.task = task;
      return { ...task, inputs: thread.tables.pack(inputs as Inputs) };
    };
    const run = <T>(work: (thread: Thread<LoopApi>) => Promise<T>, options: RunOptions) =>
      pool
        .run(work, { ...options, module: task.module })
        .catch((error) => Promise.reject(blame(error, pair.id)));

    return pooledPainter(async (region, signal) => {
      inputs ??= await inputsOf(scene, signal);
      if (region && (task.stage ?? task.buffer) === undefined) {
        const best = await tiers.moduleFor(state, pool.threads(threads));
        if (best !== task.module) task = { ...task, module: best };
      }
      return {
        pace,
        // Starting a second worker takes longer than so few pixels do.
        threads: region && region.width * region.height <= FEW_PIXELS ? 1 : pool.threads(threads),
        async paint(tile, out, options) {
          const part = partOf(region as Region, tile);
          const painted = await run(
            (thread) => thread.api.paint(taskFor(thread), part, thread.isRemote ? undefined : out()),
            options,
          );
          tiers.note(painted.ms);
          return painted;
        },
        sample: (points, options) =>
          run((thread) => thread.api.sample(taskFor(thread), points(thread.isRemote)), options),
      };
    });
  }

  async function bench(scene: Scene, threads?: number, signal?: AbortSignal): Promise<CpuBench> {
    // First, so that the buffers are there before the picture is timed.
    const step = paints(scene) ? await (await buffers()).timeStep(scene, module, signal) : undefined;
    await tiers.inlined();
    const { paintTiles } = open(scene, threads);
    const timing = await timeRuns(() => paintTiles(wholeOf(scene.state), () => {}, signal), signal);
    return { backend: 'cpu', threads: pool.threads(threads), ...speedOf(timing, scene), step };
  }

  const script: Side['script'] = relink && {
    rewritten: async (rewrite) => loopSide(pool, buffers, inline, await relink(rewrite)),
    async trace(scene, instrument, pixels, signal) {
      const [traced, inputs] = [await relink(instrument), await inputsOf(scene, signal)];
      const task = {
        module: traced,
        stage: scene.state.stage,
        stageRange: scene.stageRange,
        buffer: scene.pass?.name,
      };
      return pool
        .run(({ api, tables }) => api.trace({ ...task, inputs: tables.pack(inputs) }, pixels), {
          signal,
          module: traced,
          threads: 1,
        })
        .catch((error) => Promise.reject(blame(error, scene.pair.id)));
    },
  };

  return { open, buffers: reach, bench, script, showsStages: true };
}
