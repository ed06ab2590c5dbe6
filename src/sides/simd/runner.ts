import type { Region } from '../../core/region.ts';
import type { Compiled } from '../../glsl/compiler/compile.ts';
import { Instance } from '../../glsl/compiler/instance.ts';
import type { Uniforms } from '../shader/device.ts';
import { supplyUniforms } from '../shader/supply.ts';

const centres = (from: number, count: number) =>
  new Float32Array(count + (count & 1)).map((_, index) => from + index + 0.5);

/** Runs a built program in this thread. */
export class Runner {
  readonly instance: Instance;

  constructor(compiled: Compiled) {
    this.instance = new Instance(compiled);
  }

  use(values: Uniforms, region?: Omit<Region, 'width' | 'height'>): void {
    supplyUniforms(this.instance, this.instance.compiled.uniforms, values, region);
  }

  /** Paints a tile of the region in use. It must start at even coordinates, so that its quads are the region's. */
  paint({ x, y, width, height }: Region, out: Float32Array): void {
    const values = this.instance.paintGrid(centres(x, width), centres(y, height));
    if (width % 2 === 0) out.set(values.subarray(0, width * height * 4));
    else {
      for (let row = 0; row < height; row++) {
        const start = row * (width + 1) * 4;
        out.set(values.subarray(start, start + width * 4), row * width * 4);
      }
    }
  }

  /** The colours at x, y pairs. With derivatives, each point takes the rest of its quad along. */
  sample(points: Float64Array): Float32Array {
    const count = points.length / 2;
    const lanes = this.instance.compiled.hasDerivatives ? 4 : 1;
    const [xs, ys] = [0, 1].map((axis) =>
      Float32Array.from({ length: Math.ceil((count * lanes) / 4) * 4 }, (_, lane) => {
        const at = points[Math.min(Math.floor(lane / lanes), count - 1) * 2 + axis];
        return lanes === 1 ? at : at - (Math.floor(at) & 1) + ((lane >> axis) & 1);
      }),
    );
    const values = this.instance.paintPoints(xs, ys);
    if (lanes === 1) return values.subarray(0, count * 4);
    return Float32Array.from({ length: count * 4 }, (_, index) => {
      const point = index >> 2;
      return values[(point * 4 + laneOf(points[point * 2], points[point * 2 + 1])) * 4 + (index & 3)];
    });
  }
}

export const laneOf = (x: number, y: number): number => (Math.floor(y) & 1) * 2 + (Math.floor(x) & 1);
