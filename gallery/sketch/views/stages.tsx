import type { Canvases } from '../canvas/canvases.ts';
import type { SketchModel } from '../model/sketch-model.ts';
import { Adopted } from './adopted.tsx';

export function Stages({ model: { settings }, canvases }: { model: SketchModel; canvases: Canvases }) {
  const { stages, summary } = settings.sketch.value.info;
  const chosen = settings.state.value.stage;
  const all = [...Object.entries(stages), [undefined, { about: summary }] as const];
  if (all.length === 1) return null;
  return (
    <section class="stages" aria-labelledby="stages-title">
      <h2 id="stages-title">How it is built</h2>
      <ol>
        {all.map(([stage, { about }], index) => (
          <li key={stage ?? ''}>
            <button type="button" aria-pressed={stage === chosen} onClick={() => settings.change({ stage })}>
              <Adopted element={canvases.stageCanvas(stage)} class="stage-picture" />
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
