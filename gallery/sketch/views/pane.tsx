import { Retry } from '../../parts/button.tsx';
import type { ModelProps } from '../model/sketch-model.ts';
import { Mount } from './mount.tsx';

type Side = 'cpu' | 'gpu' | 'difference';

const LABELS: Record<Side, string> = {
  cpu: 'painted by the CPU',
  gpu: 'painted by the GPU',
  difference: 'where the two sides differ',
};

/** A published loop, its workers and the compiler are fetched as they first paint, and fail as these kinds. */
const FETCHED_LATE = ['reference', 'error'];

/** From this zoom on, pixels are drawn as the squares that they are. */
const SQUARE_ZOOM = 2;
const SQUARE_SIDE = 256;

export function Pane({ side, model }: ModelProps & { side: Side }) {
  const { settings, renderer, canvases } = model;
  const { width, height } = settings.state.value;
  const { zoom, centre } = settings.camera.value;
  const pixel = settings.pixel.value;
  const problem = side === 'difference' ? undefined : renderer[`${side}Problem`].value;

  /** How far a point of the picture lies across the pane. */
  const across = (point: number, axis: number) => `${((point - centre[axis]) * zoom + 0.5) * 100}%`;
  // Laid out at its full size. Browsers round a canvas's box to whole pixels, and a transform would magnify that.
  const place = `inset: auto auto ${across(0, 1)} ${across(0, 0)}; width: ${zoom * 100}%; height: ${zoom * 100}%`;
  const isSquare = zoom >= SQUARE_ZOOM || Math.max(width, height) <= SQUARE_SIDE;
  const label = side === 'gpu' && renderer.simdSpacing.value ? 'the shader run on the CPU' : LABELS[side];
  const isStale = side === 'difference' && !model.frame.value.comparison.value;

  return (
    <div class="pane" data-side={side} data-stale={isStale || model.status.value === 'stopped'}>
      <div role="img" aria-label={`${settings.sketch.value.info.title}, ${label}`}>
        <Mount
          element={canvases.holders[side]}
          class={isSquare ? 'picture square-pixels' : 'picture'}
          style={place}
        />
      </div>
      {pixel && (
        <div
          class="marker"
          style={{
            left: across((pixel[0] + 0.5) / width, 0),
            bottom: across((pixel[1] + 0.5) / height, 1),
            width: `${(zoom / width) * 100}%`,
          }}
        />
      )}
      {problem?.kind === 'unported' && <p class="pane-unported">{problem.message}</p>}
      {problem && problem.kind !== 'unported' && (
        <div class="pane-problem" role="alert">
          <strong>{side === 'cpu' ? 'The loop cannot run' : 'The shader cannot run'}</strong>
          <pre>{problem.message}</pre>
          {!settings.sketch.value.code && FETCHED_LATE.includes(problem.kind) && <Retry />}
        </div>
      )}
    </div>
  );
}
