// What a worker does, in a browser and in Node alike.

import type { Point } from '../core/sketch/params.ts';
import { float64Api, passOf, type ScalarTask } from '../sides/float64/worker-api.ts';
import { inlineApi } from '../sides/loop/tiers.ts';
import { loopApi } from '../sides/loop/worker-api.ts';
import { simdApi } from '../sides/simd/worker-api.ts';
import { packingErrors } from '../sides/workers/errors.ts';
import { partingApi } from '../tools/diagnosis/parting/worker-api.ts';
import type { Question } from '../tools/diagnosis/tapes/ask.ts';
import type { Band, Deflater } from '../tools/export/png/band.ts';
import type { Variant } from '../tools/probes/build.ts';
import { watchPixel } from '../tools/probes/watch.ts';

export const workerApi = packingErrors({
  ...loopApi,
  ...inlineApi,
  ...float64Api,
  async askTapes(question: Question, task: ScalarTask, pixels: Point[], tolerance: number) {
    const pass = passOf(task);
    return (await import('../tools/diagnosis/tapes/questions.ts'))[question](pass, pixels, tolerance);
  },
  ...partingApi,
  packBand: async (band: Band, deflate?: Deflater) =>
    (await import('../tools/export/png/band.ts')).packBand(band, deflate),
  ...simdApi({
    build: async (program, variant: Variant) =>
      (await import('../tools/probes/build.ts')).buildProbed(program, variant),
    watch: watchPixel,
  }),
});
