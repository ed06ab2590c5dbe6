import { formatMs } from '../../../src/core/timing/bench.ts';
import type { Timing } from '../../../src/core/timing/measure.ts';
import { counted } from '../../common/counted.ts';
import { MAP_COLOURS } from '../canvas/difference-map.ts';
import type { SketchModel } from '../model/sketch-model.ts';
import type { Mode } from '../model/view.ts';

/** A shorter `prepare` is only listed in the timing panel. */
const NOTABLE_MS = 20;

const coarsely = (spacing: number) => (spacing > 1 ? `coarse, 1 pixel in ${spacing ** 2}` : undefined);

/** The lines under the captions. One that is blank keeps its room, or the controls below would move during a drag. */
export function notesOf({ settings, renderer }: SketchModel, mode: Mode): string[] {
  const { buffers, hasCaveats } = settings.sketch.value.info;
  const untimed = mode === 'difference' ? '' : 'These times are for painting alone, without the steps.';
  return [...(buffers?.turns === 'steps' ? [untimed] : []), ...(hasCaveats ? [renderer.caveats.value] : [])];
}

/** Under the panes: who painted each, and how long it took. */
export function Captions({ model, mode }: { model: SketchModel; mode: Mode }) {
  if (mode === 'difference') return <Legend model={model} />;
  const { cpuTime, gpuTime, scene, sketch } = model.frame.value;
  const { spacing, simdSpacing, whyNoGpu, device } = model.renderer;
  const { software, renderer } = device.value ?? {};
  const threads = model.runtime.engine.pool.size;
  const prepareMs = scene.value?.prepareMs ?? 0;
  const how = sketch.p5
    ? 'p5.js, 1 thread'
    : `${counted(threads, 'thread')}${prepareMs >= NOTABLE_MS ? `, after ${formatMs(prepareMs)} to prepare` : ''}`;
  const shader = whyNoGpu.value
    ? { side: 'SIMD', how: coarsely(simdSpacing.value) ?? 'on the CPU' }
    : { side: 'GPU', how: software ? 'in software' : sketch.gpuP5 ? 'p5.js' : 'shader', title: renderer };
  return (
    <div class="captions">
      <Caption side="CPU" how={coarsely(spacing.value) ?? how} timing={cpuTime.value} />
      <Caption {...shader} timing={gpuTime.value} />
    </div>
  );
}

interface CaptionProps {
  side: string;
  how: string;
  title?: string;
  timing?: Timing;
}

function Caption({ side, how, title, timing }: CaptionProps) {
  const spread =
    timing && `The median of ${timing.samples} samples, with a spread of ${formatMs(timing.spreadMs)}`;
  return (
    <p data-caption={side}>
      <strong>{side}</strong>
      <span class="how" title={title}>
        {how}
      </span>
      <span class="time" title={spread}>
        {timing && formatMs(timing.medianMs)}
      </span>
    </p>
  );
}

function Legend({ model }: { model: SketchModel }) {
  const names = {
    agrees: 'within tolerance',
    ...(model.frame.value.mayHaveOutlines && { outline: 'outline' }),
    edge: 'proven edge',
    mismatch: model.status.value === 'match, drifted' ? 'drifted apart' : 'mismatch',
  };
  return (
    <ul class="captions legend">
      {Object.entries(names).map(([kind, name]) => (
        <li key={kind}>
          <span class="swatch" style={{ background: MAP_COLOURS[kind as keyof typeof names] }} />
          {name}
        </li>
      ))}
    </ul>
  );
}
