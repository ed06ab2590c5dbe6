import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ShaderSource } from '../../../src/glsl/source/source.ts';
import type { LoopValue, LoopValues } from '../../../src/tools/debugger/loop-values.ts';
import type { TraceStep } from '../../../src/tools/debugger/trace.ts';
import { renderLine } from '../../code/code.tsx';
import { Button, IconButton } from '../../parts/button.tsx';
import {
  type Choice,
  type Notes,
  placeKey,
  type Run,
  type Scope,
  turnOf,
  type Variable,
  variableKey,
} from './run.ts';
import { filesOf } from './source-files.ts';
import { briefly, nameOf, valuesOf, wayTo } from './words.ts';

/** More of a matrix or an array than this is only in the table of its values. */
const MOST_SCALARS = 4;
const FEWEST_FOLDED = 8;

interface ListingProps {
  source: ShaderSource;
  run: Run;
  notes: Map<string, Notes>;
  loopValues?: LoopValues;
  chosen?: Variable;
  /** Stands under the chosen variable's line. */
  history: ComponentChildren;
  /** The `placeKey` of a line to point out. */
  marked?: string;
  onChoose(variable: Variable, step?: TraceStep): void;
  onFocus(scope: Scope): void;
}

/** The shader's source, with one pixel's values beside its lines. Included files are folded away. */
export function Listing({ source, ...props }: ListingProps) {
  const [main, ...included] = useMemo(() => filesOf(source), [source]);
  const rowsOf = ({ file, lines }: typeof main) =>
    lines.map((line) => {
      const key = placeKey({ file, line: line.number });
      const notes = props.notes.get(key);
      return (
        <div key={line.number} class="row" data-line={line.number} data-marked={key === props.marked}>
          <code>{renderLine(line)}</code>
          {notes && <LineNotes {...props} own={notes} />}
          {props.chosen && key === placeKey(props.chosen) && <div class="under-line">{props.history}</div>}
        </div>
      );
    });
  const holds = ({ file, lines }: typeof main, has: (key: string) => boolean) =>
    lines.some(({ number }) => has(placeKey({ file, line: number })));

  // The paragraphs above the first that has a value are declarations.
  const isNoted = (key: string) => props.notes.has(key) || key === props.marked;
  const first = main.lines.findIndex(({ number }) => isNoted(placeKey({ file: main.file, line: number })));
  const head = main.lines.findLastIndex(({ isBlank }, index) => index < first && isBlank) + 1;
  const [isFolded, setFolded] = useState(true);
  const folds = head >= FEWEST_FOLDED;

  return (
    <div class="listing">
      <figure class="code">
        <figcaption>
          <code>{main.file}</code>
        </figcaption>
        <div class="rows">
          {folds && (
            <Button
              class="fold"
              icon={isFolded ? 'plus' : 'minus'}
              label="The lines above the first value"
              aria-expanded={!isFolded}
              onClick={() => setFolded(!isFolded)}
            />
          )}
          {rowsOf(main).slice(folds && isFolded ? head : 0)}
        </div>
      </figure>
      {included
        .filter((each) => holds(each, isNoted))
        .map((each) => (
          <details key={each.file} class="code" open={holds(each, (key) => key === props.marked)}>
            <summary>
              <code>{each.file}</code>
            </summary>
            <div class="rows">{rowsOf(each)}</div>
          </details>
        ))}
    </div>
  );
}

function LineNotes({
  own,
  run,
  loopValues,
  chosen,
  onChoose,
  onFocus,
}: Omit<ListingProps, 'source'> & { own: Notes }) {
  const absence = (variable: Variable) => {
    const history = run.historyOf(variable);
    return history.length < history[0].occurrences ? 'not run, or not kept' : 'not run this time';
  };
  return (
    <div class="notes">
      {own.choices.map((choice) => (
        <Stepper key={choice.shown.frame?.kind} choice={choice} onFocus={onFocus} />
      ))}
      {own.values.map(({ variable, step }, index) => (
        <button
          key={index}
          type="button"
          class="value"
          title="Paint this variable"
          data-finite={step?.values.every((value) => Number.isFinite(Number(value))) ?? true}
          aria-pressed={chosen !== undefined && variableKey(chosen) === variableKey(variable)}
          onClick={() => onChoose(variable, step)}
        >
          <span class="name">{step ? nameOf(step) : variable.name}</span>{' '}
          {step ? valuesOf(step.values, undefined, MOST_SCALARS) : <i>{absence(variable)}</i>}
          {step && <InLoop values={loopValues?.get(step)} />}
        </button>
      ))}
    </div>
  );
}

/** The loop's values for one of the shader's: their names where they agree, and else the values too. */
function InLoop({ values }: { values?: (LoopValue | undefined)[] }) {
  const known = values?.filter((each) => each !== undefined) ?? [];
  const agrees = known.every((each) => each.agrees);
  // A vector is not equal to one of its parts.
  if (agrees && known.length !== values?.length) return null;
  const written = known.map(({ name, value }) => (agrees ? name : `${name} ${briefly(value)}`));
  return (
    <span class="in-loop" data-agrees={agrees} title={`In the loop, at ${known[0].file}:${known[0].line}`}>
      {` ${agrees ? '=' : '≠'} loop's ${[...new Set(written)].join(', ')}`}
    </span>
  );
}

function Stepper({ choice: { among, shown }, onFocus }: { choice: Choice; onFocus(scope: Scope): void }) {
  if (among.length < 2) return null;
  const at = among.indexOf(shown);
  const what = turnOf(shown) === undefined ? 'call' : 'turn';
  const name = `${what} at line ${shown.home.line}`;
  const [number, count] = [turnOf(shown) ?? at, turnOf(among[among.length - 1]) ?? among.length - 1];
  // It goes round, so that the last turn is one press away, and no button is disabled under the keyboard's focus.
  const go = (by: number) => onFocus(among[(at + by + among.length) % among.length]);
  return (
    <span class="stepper" title={`${wayTo(shown).join(' › ')}, from line ${shown.frame?.line}`}>
      <IconButton icon="previous" label={`Previous ${name}`} onClick={() => go(-1)} />
      {what} {(number + 1).toLocaleString('en')} of {(count + 1).toLocaleString('en')}
      <IconButton icon="next" label={`Next ${name}`} onClick={() => go(1)} />
    </span>
  );
}
