import type { Painter } from '../../core/painter.ts';
import type { Region } from '../../core/region.ts';
import type { Scene } from '../../core/scene.ts';
import type { Side } from '../../core/side.ts';
import type { Inputs } from '../../core/state/inputs.ts';
import type { Mode } from '../../glsl/float64/script.ts';
import { inProgram } from '../simd/fault.ts';
import type { SimdSide } from '../simd/side.ts';
import { Pace } from '../workers/pace.ts';
import type { Pool, RunOptions } from '../workers/pool.ts';
import { pooledPainter } from '../workers/pooled-painter.ts';
import type { Float64Api, ScalarTask } from './worker-api.ts';

/** Has a worker do something with a scene's shader as JavaScript, and points a fault at the shader's own line. */
export function onScalars<Api, T>(
  simd: SimdSide,
  scene: Scene,
  how: Pick<ScalarTask, 'mode' | 'region'>,
  work: (api: Api, task: ScalarTask) => Promise<T>,
  options: RunOptions = {},
): Promise<T> {
  const pool = simd.device.pool as unknown as Pool<object>;
  return simd.withPass(
    scene,
    ({ program, uniforms }) =>
      pool
        .run(
          ({ api, tables }) =>
            work(api as Api, { ...how, program, uniforms: tables.pack(uniforms as Inputs) }),
          {
            ...options,
            isBounded: true,
          },
        )
        .catch((error) => Promise.reject(inProgram(error, 'timeout', program))),
    options.signal,
  );
}

/** The shader of `simd` as JavaScript: in float64, or with every operation correctly rounded to float32. */
export function scalarSide(simd: SimdSide, precision: Mode['precision']): Side {
  const pace = new Pace();
  const open = (scene: Scene): Required<Painter> =>
    pooledPainter(async (region?: Region) => {
      const how = { mode: { precision }, region };
      return {
        pace,
        threads: simd.device.pool.threads(),
        paint: (tile, out, options) =>
          onScalars(
            simd,
            scene,
            how,
            (api: Float64Api, task) => api.paintScalars(task, tile, out()),
            options,
          ),
        sample: (points, options) =>
          onScalars(simd, scene, how, (api: Float64Api, task) => api.sampleScalars(task, points()), options),
      };
    });
  return { open, shader: simd.shader, showsStages: true };
}
