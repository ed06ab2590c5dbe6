import { useLoaded } from '../../parts/use-loaded.ts';
import type { ModelProps } from '../model/sketch-model.ts';

/** The three pictures of a mismatch. Their code is fetched, and the shader compiled, only when there is one to show. */
export function WhoseFault({ model }: ModelProps) {
  const { comparison, findings, sketch } = model.frame.value;
  const { verdict, grid } = comparison.value ?? {};
  // Without a GPU or a shader there are only two pictures, and a wrong grid is the cause of any wrong pixels.
  const isWanted =
    verdict === 'mismatch' && !grid?.mismatches && !model.renderer.whyNoGpu.value && !sketch.gpuP5;
  const { value, error } = useLoaded(isWanted && (() => import('./three-pictures.tsx')), [isWanted]);
  // The findings stand above it, and would push it down.
  if (!isWanted || !comparison.value || findings.value.length === 0) return null;
  return value ? <value.ThreePictures model={model} comparison={comparison.value} /> : <p>{error}</p>;
}
