// Workers load this, and with it the reader of GLSL, when they are first asked for a pixel in float64.
import { LruCache } from '../../common/lru-cache.ts';
import { type Region, valuesFor } from '../../core/region.ts';
import { analyse } from '../../glsl/compiler/compile.ts';
import { generate } from '../../glsl/float64/generate.ts';
import { ScalarInstance } from '../../glsl/float64/instance.ts';
import type { Mode } from '../../glsl/float64/script.ts';
import type { Shader } from '../../glsl/types/tree.ts';
import type { Pass } from '../shader/device.ts';
import { supplyUniforms } from '../shader/supply.ts';

const shaders = new LruCache<string, Shader>(2);
const instances = new LruCache<string, ScalarInstance>(4);

/** A pass, ready to run in this thread. It is good until the same program is asked for again in the same mode. */
export function instanceOf({ program, uniforms }: Pass, mode: Mode, region?: Region): ScalarInstance {
  const shader = () => shaders.use(program, () => analyse(program));
  const instance = instances.use(
    JSON.stringify(mode) + program,
    () => new ScalarInstance(generate(shader(), mode)),
  );
  supplyUniforms(instance, instance.uniforms, uniforms, region);
  return instance;
}

export function paint(
  instance: ScalarInstance,
  tile: Region,
  out: Float32Array = valuesFor(tile),
): Float32Array {
  for (let y = 0, at = 0; y < tile.height; y++) {
    for (let x = 0; x < tile.width; x++) {
      const colour = instance.colourAt(tile.x + x + 0.5, tile.y + y + 0.5);
      for (let channel = 0; channel < 4; channel++) out[at++] = colour[channel];
    }
  }
  return out;
}

/** The colours at x, y pairs, each in the place of its point. */
export function sample(instance: ScalarInstance, points: Float64Array): Float32Array {
  const out = new Float32Array(points.buffer);
  for (let point = 0, at = 0; point < points.length; point += 2) {
    const colour = instance.colourAt(points[point], points[point + 1]);
    for (let channel = 0; channel < 4; channel++) out[at++] = colour[channel];
  }
  return out;
}
