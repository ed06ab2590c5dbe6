import type { Point } from '../../../core/sketch/params.ts';
import type { Change } from '../../../glsl/float64/tape.ts';
import { instanceOf } from '../../../sides/float64/instances.ts';
import type { Pass } from '../../../sides/shader/device.ts';

/** For each pixel, the program's lines on which rounding down and rounding towards zero give different numbers. */
export function negativeRoundings(pass: Pass, pixels: Point[]): number[][] {
  const instance = instanceOf(pass, { precision: 'float64', isTaped: true });
  return pixels.map(([x, y]) => {
    const lines = new Set<number>();
    const watch: Change = (_, site, value, operand) => {
      const { operation, line } = instance.sites[site];
      if ((operation === 'floor' || operation === 'trunc') && operand < 0 && operand !== value)
        lines.add(line);
      return value;
    };
    instance.colourAt(x + 0.5, y + 0.5, watch);
    return [...lines];
  });
}
