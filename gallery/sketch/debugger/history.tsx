import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TraceStep } from '../../../src/tools/debugger/trace.ts';
import { counted } from '../../common/counted.ts';
import type { Run, Variable } from './run.ts';
import { exactly, valuesOf, wayTo } from './words.ts';

interface HistoryProps {
  run: Run;
  variable: Variable;
  shown?: TraceStep;
  onChoose(step: TraceStep): void;
}

/** Every value that a line gives a variable at one pixel, to the last bit. */
export function History({ run, variable, shown, onChoose }: HistoryProps) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Not `scrollIntoView`, which would move the page from under the arrows that were pressed.
    const row = list.current?.querySelector<HTMLElement>('[aria-pressed=true]');
    if (!row || !list.current) return;
    const { scrollTop, clientHeight } = list.current;
    const bottom = row.offsetTop + row.offsetHeight;
    list.current.scrollTop = Math.min(Math.max(scrollTop, bottom - clientHeight), row.offsetTop);
  }, [shown]);

  const steps = run.historyOf(variable);
  if (steps.length === 0) return <p class="history-note">This pixel never runs line {variable.line}.</p>;
  const [{ occurrences }] = steps;
  return (
    <>
      <p class="history-note">
        {counted(occurrences, 'value')} at this pixel
        {steps.length < occurrences && `. The first ${steps.length - 1} and the last are kept.`}
      </p>
      <ol ref={list} class="history">
        {steps.map((step, index) => (
          <li key={index}>
            <button type="button" aria-pressed={step === shown} onClick={() => onChoose(step)}>
              <span class="number">{step.occurrence + 1}</span>
              <code>
                {step.index !== undefined && `[${step.index}] `}
                {!/^(float|u?int|bool|[iub]?vec\d)$/.test(step.type)
                  ? step.values.map((value, at) => `${step.labels[at]} ${exactly(value)}`).join('\n')
                  : valuesOf(step.values, exactly)}
              </code>
              <span class="way">{wayTo(run.scopeOf(step)).join(' › ')}</span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
