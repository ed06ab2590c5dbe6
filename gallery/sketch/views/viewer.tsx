import { signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { Button, IconButton } from '../../parts/button.tsx';
import { Segments } from '../../parts/segments.tsx';
import { listenToGestures } from '../input/gestures.ts';
import type { ModelProps } from '../model/sketch-model.ts';
import { deepestZoom, type Mode, moved } from '../model/view.ts';
import { Captions, notesOf } from './captions.tsx';
import { keepInSight } from './in-sight.ts';
import { Pane } from './pane.tsx';

const MODES: Record<Mode, string> = { pair: 'Side by side', wipe: 'Wipe', difference: 'Difference' };

const narrow = matchMedia('(max-width: 700px)');
const isNarrow = signal(narrow.matches);
narrow.onchange = () => {
  isNarrow.value = narrow.matches;
};

/** It changes with the browser's zoom, and when the window moves to another screen. */
const density = signal(devicePixelRatio);
density.subscribe((now) => {
  const update = () => {
    density.value = devicePixelRatio;
  };
  matchMedia(`(resolution: ${now}dppx)`).addEventListener('change', update, { once: true });
});

/** It stands `alone` on a page that gives the verdict's word without the bar that explains it. */
export function Viewer({ model, alone }: ModelProps & { alone?: boolean }) {
  const { settings } = model;
  const { view, wipe } = settings.view.value;
  const { width, height } = settings.state.value;
  const { zoom, centre } = settings.camera.value;
  const roundZoom = Number(zoom.toPrecision(zoom < 100 ? 2 : 3));
  const deepest = deepestZoom({ width, height });
  const usual = isNarrow.value ? 'wipe' : 'pair';
  const mode = view === 'auto' ? usual : view;
  const notes = notesOf(model, mode);
  if (alone && model.renderer.whyNoGpu.value) notes.push('No GPU was checked.');
  const zoomBy = (factor: number) => settings.look(moved({ zoom, centre }, { width, height }, factor));

  const panes = useRef<HTMLDivElement>(null);
  useEffect(() => listenToGestures(panes.current as HTMLElement, settings), [settings]);
  const viewer = useRef<HTMLElement>(null);
  useEffect(() => keepInSight(viewer.current as HTMLElement, settings), [settings]);

  return (
    <section
      ref={viewer}
      class="viewer"
      aria-label="Pictures"
      data-mode={mode}
      data-zoomed={zoom > 1}
      style={`--aspect: ${width / height}; --native: ${width / density.value}px; --wipe: ${wipe * 100}%; --notes: ${notes.length}`}
    >
      <div class="toolbar">
        <Segments label="View" options={MODES} chosen={mode} onChoose={(view) => settings.look({ view })} />
        <div class="zoom">
          <IconButton icon="minus" label="Zoom out" onClick={() => zoomBy(0.5)} disabled={zoom === 1} />
          <Button label={`${roundZoom}×`} title="Fit the picture" onClick={() => zoomBy(0)} />
          <IconButton icon="plus" label="Zoom in" onClick={() => zoomBy(2)} disabled={zoom >= deepest} />
        </div>
      </div>
      <div class="hanging">
        <div class="wipe-box">
          <div
            ref={panes}
            class="panes"
            role="application"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that its label names.
            tabIndex={0}
            aria-label="Pictures. Arrow keys move the inspected pixel, plus and minus zoom, and 0 fits."
          >
            {(['cpu', 'gpu', 'difference'] as const).map((side) => (
              <Pane key={side} side={side} model={model} />
            ))}
          </div>
          {mode === 'wipe' && (
            <input
              class="wipe"
              type="range"
              aria-label="Wipe between CPU and GPU"
              min="0"
              max="1"
              step="0.002"
              value={wipe}
              onInput={({ currentTarget }) => settings.look({ wipe: currentTarget.valueAsNumber })}
            />
          )}
        </div>
        <Captions model={model} mode={mode} />
        {notes.map((note, line) => (
          <p key={line} class="note" role="status">
            {note}
          </p>
        ))}
      </div>
    </section>
  );
}
