import '../../styles/variations.css';
import { useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../src/common/problem.ts';
import { DEFAULT_TOLERANCE } from '../../../src/core/parity/verdict.ts';
import { prepareScene } from '../../../src/core/scene.ts';
import { asSaved } from '../../../src/core/shown.ts';
import { SEED } from '../../../src/core/state/state.ts';
import { seedsFrom, usualRanges, type Variation } from '../../../src/tools/export/shared/vary.ts';
import { variationsOf } from '../../../src/tools/export/sheet/variations.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { useAnswer } from '../../runtime/use-answer.ts';
import { drawSamples } from '../canvas/draw.ts';
import { coarse } from '../model/progressive-pane.ts';
import type { ModelProps } from '../model/sketch-model.ts';
import { FieldRow } from './field-row.tsx';
import { type Answers, answered, usualBackend, varyFields } from './form.ts';
import { subjectOf } from './saves.ts';

/** A small picture has up to this many samples of the page's along a side, so that a click gives the same pattern. */
const THUMBNAIL_SIDE = 320;

const lookAlike = (a: Float32Array, b: Float32Array): boolean =>
  !a.some((value, at) => Math.abs(value - b[at]) > DEFAULT_TOLERANCE);

/** A grid of the sketch with one thing varied. A click takes that one to the page, where it can be undone. */
export function VariationsDialog({ model, onClose }: ModelProps & { onClose(): void }) {
  const [subject] = useState(() => subjectOf(model));
  const { pair, state } = subject;
  const [answers, setAnswers] = useState<Answers>({});
  const grid = useRef<HTMLUListElement>(null);
  const region = coarse(state, Math.ceil(Math.max(state.width, state.height) / THUMBNAIL_SIDE));
  const paint = async (variation: Variation, signal: AbortSignal) => {
    const side = model.runtime.engine.side(pair, usualBackend(subject));
    return asSaved(await prepareScene(pair, variation.state, signal), side).paint(region, signal);
  };

  // Not every sketch has a use for its seed, so it opens on the first thing that makes a difference.
  const usual = useAnswer(async (signal) => {
    for (const name of Object.keys(usualRanges(pair.info, state))) {
      const [first, second = first] = variationsOf(pair.info, state, { vary: { [name]: '' } });
      if (!lookAlike(await paint(first, signal), await paint(second, signal))) return name;
    }
  }, []);
  const { vary = usual.value ?? 'seed', range = '' } = answers;

  const { variations, refusal } = useMemo((): { variations: Variation[]; refusal?: string } => {
    try {
      return { variations: variationsOf(pair.info, state, { vary: { [vary]: range } }) };
    } catch (error) {
      return { variations: [], refusal: messageOf(error) };
    }
  }, [vary, range]);

  const painted = useAnswer(
    usual.isCurrent &&
      (async (signal) => {
        const canvases = [...(grid.current?.querySelectorAll('canvas') ?? [])];
        let first: Float32Array | undefined;
        let areAlike = variations.length > 1;
        for (const [index, canvas] of canvases.entries()) {
          const values = await paint(variations[index], signal);
          signal.throwIfAborted();
          drawSamples(canvas, region, values);
          first ??= values;
          areAlike &&= lookAlike(first, values);
        }
        return areAlike ? `Here ${vary} makes no difference. Vary something else.` : undefined;
      }),
    [variations],
  );
  const problem = refusal ?? (painted.isCurrent ? painted.problem : undefined);
  const shown = { ...answers, vary };
  const nextSeed = Math.max(...variations.map((each) => each.state.seed)) + 1;

  const choose = (chosen: Variation) => {
    model.settings.change(chosen.state);
    // So the browser gives the focus back.
    grid.current?.closest('dialog')?.close();
  };
  return (
    <Dialog title={`Variations of ${pair.info.title}`} onClose={onClose}>
      <div class="variations">
        <div class="fields">
          {varyFields(pair, state, shown).map((field) => (
            <FieldRow
              key={field.name}
              field={field}
              value={shown[field.name] ?? field.usual}
              onChange={(value) => setAnswers(answered(shown, field.name, value))}
            />
          ))}
          {vary === 'seed' && (
            <Button
              label="More"
              disabled={variations.length === 0 || nextSeed > SEED.max}
              onClick={() => setAnswers({ vary, range: seedsFrom(nextSeed).join('..') })}
            />
          )}
        </div>
        <p role="status" class={problem && 'refused'}>
          {problem ?? ((painted.isCurrent && painted.value) || 'Choose one to take it to the page.')}
        </p>
        <ul ref={grid} aria-busy={!painted.isCurrent}>
          {variations.map((each) => (
            <li key={each.label}>
              <button type="button" onClick={() => choose(each)}>
                <canvas style={{ aspectRatio: `${state.width} / ${state.height}` }} />
                {each.label}
              </button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
