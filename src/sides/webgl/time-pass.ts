import { nextTurn } from '../../common/turns.ts';
import { tilesOf } from '../../core/region.ts';
import type { Size } from '../../core/state/state.ts';
import { clocked, measure, summarise, type Timing } from '../../core/timing/measure.ts';
import { GPU_TILE, type GpuTiming, type Pass } from '../shader/device.ts';
import type { Surface } from './surface.ts';

const ONE_PIXEL = { x: 0, y: 0, width: 1, height: 1 };
const COMPILES = 3;
/** Longer work is awaited by polling, which is coarser but leaves the page free. */
const LONGEST_BLOCK_MS = 35;
/** How far a timer query may be from wall time, as a share of it. */
const AGREEMENT = 0.2;

interface TimerExtension {
  TIME_ELAPSED_EXT: number;
  GPU_DISJOINT_EXT: number;
}

/** Times the draw alone. It compiles nothing anew, so it never holds up a page. */
export async function timeDraw(
  surface: Surface,
  pass: Pass,
  size: Size,
  signal?: AbortSignal,
): Promise<Pick<GpuTiming, 'draw' | 'clock'>> {
  const tiles = tilesOf(size, GPU_TILE, GPU_TILE);
  const drawFrames = (count: number) => {
    for (let frame = 0; frame < count; frame++) {
      for (const tile of tiles) surface.draw(pass, tile);
      // Or a tiling GPU would see that only the last frame shows, and skip the others.
      surface.gl.flush();
    }
  };

  let frameMs = Infinity;
  const wall = await measure(async (count) => {
    const ms = await clocked(async () => {
      drawFrames(count);
      if (frameMs * count > LONGEST_BLOCK_MS) await surface.finished();
      surface.block();
    });
    frameMs = Math.min(frameMs, ms / count);
    return ms;
  }, signal);

  const timer = await timeByQuery(surface, drawFrames, wall.batch, signal);
  const agrees = timer !== undefined && Math.abs(timer.medianMs - wall.medianMs) <= AGREEMENT * wall.medianMs;
  return agrees ? { draw: timer, clock: 'timer query' } : { draw: wall, clock: 'wall' };
}

/** Times compiling, drawing and reading back, each apart from the others. */
export async function timePass(
  surface: Surface,
  pass: Pass,
  size: Size,
  signal?: AbortSignal,
): Promise<GpuTiming> {
  const drawing = await timeDraw(surface, pass, size, signal);

  const tiles = tilesOf(size, GPU_TILE, GPU_TILE);
  const readsPerTile = surface.info.readBack === 'packed' ? 4 : 1;
  const readBack = await measure(
    (count) =>
      clocked(async () => {
        for (let i = 0; i < count * readsPerTile; i++) for (const tile of tiles) await surface.read(tile);
      }),
    signal,
  );

  const compile = await timeCompile(surface, pass, signal);
  return { compile, ...drawing, readBack };
}

/** Includes a first draw of one pixel, since drivers put off part of the work until then. */
async function timeCompile(surface: Surface, pass: Pass, signal?: AbortSignal): Promise<Timing> {
  const samples: number[] = [];
  for (let i = 0; i < COMPILES; i++) {
    await nextTurn();
    signal?.throwIfAborted();
    // Drivers cache programs, so each gets a branch that is never taken and was never seen before.
    const unseen = `if (gl_FragCoord.x < -${Math.random() * 1e6 + 1.5}) diptych_colour = vec4(0.0);`;
    const program = `${pass.program.slice(0, pass.program.lastIndexOf('}'))}${unseen} }`;
    samples.push(
      await clocked(async () => {
        surface.draw({ ...pass, program }, ONE_PIXEL);
        await surface.finished();
      }),
    );
    surface.programs.delete(program);
  }
  return summarise(samples);
}

async function timeByQuery(
  surface: Surface,
  drawFrames: (count: number) => void,
  count: number,
  signal?: AbortSignal,
): Promise<Timing | undefined> {
  const { gl } = surface;
  const timer: TimerExtension | null = gl.getExtension('EXT_disjoint_timer_query_webgl2');
  // A software renderer's timer misses the work of its threads.
  if (!timer || surface.info.software) return undefined;

  const samples: number[] = [];
  for (let i = 0; i < 7; i++) {
    signal?.throwIfAborted();
    const query = gl.createQuery();
    gl.beginQuery(timer.TIME_ELAPSED_EXT, query);
    drawFrames(count);
    gl.endQuery(timer.TIME_ELAPSED_EXT);
    while (!gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE)) {
      await surface.finished();
      // A query's result only ever arrives between tasks.
      await nextTurn();
    }
    samples.push(gl.getQueryParameter(query, gl.QUERY_RESULT) / 1e6 / count);
    gl.deleteQuery(query);
    if (gl.getParameter(timer.GPU_DISJOINT_EXT)) return undefined;
  }
  return summarise(samples, count);
}
