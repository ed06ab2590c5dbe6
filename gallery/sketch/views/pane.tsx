import { Retry } from '../../parts/button.tsx';
import type { ModelProps } from '../model/sketch-model.ts';
import { hasSquarePixels, overPixel, placed } from '../model/view.ts';
import { Mount } from './mount.tsx';

type PaneId = 'cpu' | 'gpu' | 'difference';

const LABELS: Record<PaneId, string> = {
  cpu: 'painted by the CPU',
  gpu: 'painted by the GPU',
  difference: 'where the two sides differ',
};

/** A published loop, its workers and the compiler are fetched as they first paint, and fail as these kinds. */
const FETCHED_LATE = ['reference', 'error'];

export function Pane({ side, model }: ModelProps & { side: PaneId }) {
  const { settings, renderer, canvases } = model;
  const [size, camera] = [settings.state.value, settings.camera.value];
  const pixel = settings.pixel.value;
  const problem = side === 'difference' ? undefined : renderer[`${side}Problem`].value;

  // Laid out at its full size. Browsers round a canvas's box to whole pixels, and a transform would magnify that.
  const { left, bottom, width } = placed(camera, [0, 0], 1);
  const place = `inset: auto auto ${bottom} ${left}; width: ${width}; height: ${width}`;
  const look = hasSquarePixels(size, camera.zoom) ? 'picture square-pixels' : 'picture';
  const label = side === 'gpu' && renderer.whyNoGpu.value ? 'the shader run on the CPU' : LABELS[side];
  const { p5, gpuP5 } = settings.sketch.value;
  const twin = (side === 'cpu' ? p5 : gpuP5) ? 'sketch' : side === 'cpu' ? 'loop' : 'shader';
  const isStale = side === 'difference' && !model.frame.value.comparison.value;

  return (
    <div class="pane" data-side={side} data-stale={isStale || model.status.value === 'stopped'}>
      <div role="img" aria-label={`${settings.sketch.value.info.title}, ${label}`}>
        <Mount element={canvases.holders[side]} class={look} style={place} />
      </div>
      {pixel && <div class="marker" style={overPixel(camera, size, pixel)} />}
      {problem?.kind === 'unported' && <p class="pane-unported">{problem.message}</p>}
      {problem && problem.kind !== 'unported' && (
        <div class="pane-problem" role="alert">
          <strong>The {twin} cannot run</strong>
          <pre>{problem.message}</pre>
          {!settings.sketch.value.code && FETCHED_LATE.includes(problem.kind) && <Retry />}
        </div>
      )}
    </div>
  );
}
