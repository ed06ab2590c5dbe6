import type { SketchInfo } from '../../../src/core/sketch/info.ts';
import type { NumberParam } from '../../../src/core/sketch/params.ts';

/** A whole-number parameter named `steps` counts generations, and gets controls that play it. In a p5 sketch it may mean anything. */
export function stepsOf({ params: { steps }, hasFrames }: SketchInfo): NumberParam | undefined {
  return steps?.type === 'integer' && !hasFrames ? steps : undefined;
}
