import type { ModelProps } from '../model/sketch-model.ts';
import { Mount } from './mount.tsx';

export function Stages({ model: { settings, canvases } }: ModelProps) {
  const chosen = settings.state.value.stage;
  const all = settings.stages.value;
  if (all.length === 1) return null;
  return (
    <section class="stages" aria-labelledby="stages-title">
      <h2 id="stages-title">How it is built</h2>
      <ol>
        {all.map(({ stage, about }, index) => (
          <li key={stage ?? ''}>
            <button type="button" aria-pressed={stage === chosen} onClick={() => settings.change({ stage })}>
              <Mount element={canvases.stage(stage)} class="stage-picture" />
              <strong>
                <span class="number">{index + 1}</span> {stage ?? 'picture'}
              </strong>
              <span class="about">{about}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
