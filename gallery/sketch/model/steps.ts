import type { SketchInfo } from '../../../src/core/sketch/info.ts';
import type { NumberParam } from '../../../src/core/sketch/params.ts';

/** A whole-number parameter named `steps` counts generations, and gets controls that play it. */
export function stepsOf({ params: { steps } }: SketchInfo): NumberParam | undefined {
  return steps?.type === 'integer' ? steps : undefined;
}
