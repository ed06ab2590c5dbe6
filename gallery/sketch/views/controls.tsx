import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Chip } from '../../parts/button.tsx';
import { readsMouse } from '../input/gestures.ts';
import type { ModelProps } from '../model/sketch-model.ts';
import { buildPane } from '../tweakpane/build-pane.ts';
import { useDialog } from './use-dialog.tsx';

export function Controls({ model }: ModelProps) {
  const { settings } = model;
  const { dialog, open } = useDialog(model);
  const sketch = settings.sketch.value;
  const presets = Object.keys(sketch.info.presets);
  const preset = settings.preset.value;
  const container = useRef<HTMLDivElement>(null);
  const hint = useSignal('');

  // Most edits leave the controls as they are, and building them would hold up the picture.
  const { params, still, hasFrames, start } = sketch.info;
  const schema = JSON.stringify([params, still, hasFrames, start, readsMouse(settings)]);
  useLayoutEffect(
    () => buildPane(container.current as HTMLElement, settings, () => open('variations')),
    [settings, schema],
  );

  const explain = ({ target }: Event) => {
    // A long hint can grow over the control that it explains.
    if ((target as Element).matches('.hint')) return;
    hint.value = (target as Element).closest<HTMLElement>('[data-about]')?.dataset.about ?? '';
  };
  return (
    <section class="controls" aria-label="Controls" onPointerOver={explain} onFocusIn={explain}>
      {presets.length > 0 && (
        <fieldset class="chips" aria-label="Presets">
          {presets.map((name) => (
            <Chip
              key={name}
              label={name}
              isOn={name === preset}
              onClick={() => settings.choosePreset(name)}
            />
          ))}
        </fieldset>
      )}
      <div ref={container} class="tweakpane" />
      <p class="hint" aria-hidden="true">
        {hint.value || 'Point at a control to see what it does. Click a picture to inspect a pixel.'}
      </p>
      {dialog}
    </section>
  );
}
