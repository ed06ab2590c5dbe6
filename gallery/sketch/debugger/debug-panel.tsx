import '../../styles/debugger.css';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { shaderOf } from '../../../src/core/pair.ts';
import type { Scene } from '../../../src/core/scene.ts';
import type { Point } from '../../../src/core/sketch/params.ts';
import { loopValuesBeside } from '../../../src/tools/debugger/loop-values.ts';
import { type TraceStep, trace } from '../../../src/tools/debugger/trace.ts';
import type { ModelProps } from '../model/sketch-model.ts';
import { History } from './history.tsx';
import { wantedLine, wantedPass } from './jump.ts';
import { Listing } from './listing.tsx';
import { Painting } from './painting.tsx';
import { PixelField } from './pixel-field.tsx';
import { placeKey, Run, START, type Variable } from './run.ts';
import { waitingWords } from './use-found.ts';
import { passOf, sizeOf, useFoundInPass } from './use-pass.ts';

/** A variable that was chosen, and which of its values on show, where a line gives it several. */
interface Chosen {
  variable: Variable;
  labels: string[];
  occurrence?: number;
}

/** printf for shaders: one pixel's values beside the source, and any variable as the picture. */
export function DebugPanel({ model }: ModelProps) {
  const { settings, runtime } = model;
  const size = sizeOf(model);
  const [x, y] = settings.pixel.value ?? [size.width >> 1, size.height >> 1];
  const pixel: Point = [Math.min(x, size.width - 1), Math.min(y, size.height - 1)];
  const buffers = settings.sketch.value.info.buffers?.names;
  const [focus, setFocus] = useState(START);
  const [chosen, setChosen] = useState<Chosen>();
  const [marked, setMarked] = useState(wantedLine.peek());

  const runShader = async (scene: Scene, signal: AbortSignal) => {
    const steps = await trace(runtime.engine, scene, ...pixel, signal);
    return { source: shaderOf(scene.pair).source, steps, run: new Run(steps) };
  };
  const { value, problem, isCurrent } = useFoundInPass(model, runShader, pixel);
  // The shader's values do not wait for the loop's, and do without them if it fails.
  const beside = useFoundInPass(
    model,
    async (scene, signal) =>
      value && isCurrent && scene.pair.reference
        ? loopValuesBeside(scene, pixel, value.steps, signal)
        : undefined,
    pixel,
    isCurrent,
  );
  const notes = useMemo(() => value?.run.notesAt(focus), [value, focus]);

  // After an edit, a variable stays chosen only if its line still assigns it.
  const text = useRef<string>(undefined);
  useEffect(() => {
    if (!value || value.source.text === text.current) return;
    const isFirst = text.current === undefined;
    text.current = value.source.text;
    if (isFirst) return;
    const kept = chosen && value.run.historyOf(chosen.variable).at(0);
    setChosen(kept && { ...chosen, labels: kept.labels });
    setMarked(undefined);
  }, [value]);

  const wanted = wantedLine.value;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!value || !isCurrent || !wanted) return;
    wantedLine.value = undefined;
    setMarked(wanted);
    const step = wanted.turn === undefined ? undefined : value.run.stepAt(wanted, wanted.turn);
    if (step) setFocus(value.run.focusOn(value.run.scopeOf(step), START));
    requestAnimationFrame(() =>
      panel.current?.querySelector('[data-marked=true]')?.scrollIntoView({ block: 'center' }),
    );
  }, [value, isCurrent, wanted]);

  const variable = chosen?.variable;
  const onShow = (variable ? (notes?.get(placeKey(variable))?.values ?? []) : [])
    .filter((each) => each.variable.name === variable?.name)
    .flatMap(({ step }) => step ?? []);
  const step = onShow.find(({ occurrence }) => occurrence === chosen?.occurrence) ?? onShow.at(-1);
  const choose = (variable: Variable, step?: TraceStep) => {
    const [{ labels }] = (value as { run: Run }).run.historyOf(variable);
    setChosen({ variable, labels, occurrence: step?.occurrence });
  };

  const choosePass = (name: string) => {
    setChosen(undefined);
    wantedPass.value = name || undefined;
  };

  const goTo = (step: TraceStep) => {
    if (!value || !variable) return;
    choose(variable, step);
    setFocus(value.run.focusOn(value.run.scopeOf(step), focus));
  };

  return (
    <div ref={panel} class="debugger" aria-busy={!isCurrent}>
      <div class="panel-note">
        {buffers && (
          <select
            class="button"
            aria-label="Pass"
            value={passOf(model) ?? ''}
            onChange={({ currentTarget }) => choosePass(currentTarget.value)}
          >
            {buffers.map((name) => (
              <option key={name}>{name}</option>
            ))}
            <option value="">The picture</option>
          </select>
        )}
        <PixelField settings={settings} pixel={pixel} size={size} />
        <p role="status">
          {isCurrent
            ? "The shader's own text, run on the CPU in float32. A GPU may round differently."
            : waitingWords(model, 'Running the shader at this pixel…')}
        </p>
      </div>
      {problem && (
        <pre class="aside" role="alert">
          {problem}
        </pre>
      )}
      {value && notes && (
        <>
          <Painting
            model={model}
            pixel={pixel}
            variable={variable}
            labels={chosen?.labels ?? []}
            step={step}
            onClose={() => setChosen(undefined)}
          />
          <Listing
            source={value.source}
            run={value.run}
            loopValues={beside.value}
            notes={notes}
            chosen={variable}
            marked={marked && placeKey(marked)}
            onChoose={choose}
            onFocus={(scope) => setFocus(value.run.focusOn(scope, focus))}
            history={variable && <History run={value.run} variable={variable} shown={step} onChoose={goTo} />}
          />
        </>
      )}
    </div>
  );
}
