import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Puzzle } from '../../src/tools/exercises/exercise.ts';
import { describeTrial } from '../../src/tools/exercises/trials.ts';
import { quotedLines } from '../../src/tools/report/listing.ts';
import type { Editing } from '../editor/editing.ts';
import { Button } from '../parts/button.tsx';
import { progressOf, record } from './course.ts';
import { Prose } from './prose.tsx';
import type { Marking } from './use-marking.ts';

interface HelpProps {
  id: string;
  hints: string[];
  puzzle: Puzzle;
  marking?: Marking;
  editing: Editing;
}

/** The diagnosis, the written hints and the solution, a step at a time. */
export function Help({ id, hints, puzzle, marking, editing }: HelpProps) {
  const { help } = progressOf(id);
  const button = useRef<HTMLButtonElement>(null);
  const isSolved = help > hints.length + 1;
  const more = help === 0 ? 'Give me a hint' : help > hints.length ? 'Show the solution' : 'Another hint';
  useLayoutEffect(() => {
    if (document.activeElement === button.current) button.current?.scrollIntoView({ block: 'nearest' });
  }, [help]);

  const take = () =>
    confirm('Replace your code with the solution?') && editing.editor.autosave.edit(puzzle.solution);
  const openNext = () => record(id, { help: help + 1 });
  return (
    <>
      <ol class="hints" aria-label="Hints" aria-live="polite">
        {help > 0 && (
          <li>
            <h3>What the checker sees</h3>
            <Diagnosis marking={marking} />
          </li>
        )}
        {hints.slice(0, Math.max(help - 1, 0)).map((hint, index) => (
          <li key={hint}>
            <h3>
              Hint {index + 1} of {hints.length}
            </h3>
            <Prose text={hint} />
          </li>
        ))}
        {isSolved && (
          <li>
            <h3>The solution</h3>
            <Solution puzzle={puzzle} />
          </li>
        )}
      </ol>
      <Button
        ref={button}
        label={isSolved ? 'Put it in my editor' : more}
        onClick={isSolved ? take : openNext}
      />
    </>
  );
}

/**
 * It follows the typing, and names the lines. A cure would give the answer away, and a fix that a finding offers
 * after its first line is for sketches at large.
 */
function Diagnosis({ marking }: { marking?: Marking }) {
  const { grade, diagnosis, problem } = marking ?? {};
  if (!marking || problem) return <p>Nothing, until the code runs.</p>;
  if (!diagnosis || !grade?.failure) return <p>Looking…</p>;
  return (
    <>
      {diagnosis[0]?.stage && <strong>Look at the stage "{diagnosis[0].stage}".</strong>}
      {grade.passed > 0 && <p>At {describeTrial(grade.failure.scene)}:</p>}
      {diagnosis.map((finding) => (
        <>
          <p>{finding.message.split('\n')[0]}</p>
          {finding.code !== undefined && <pre>{quotedLines(finding).join('\n')}</pre>}
        </>
      ))}
    </>
  );
}

/** Only the lines that change. */
function Solution({ puzzle: { lines } }: { puzzle: Puzzle }) {
  const textOf = (wanted: string) =>
    lines
      .filter(({ text, mark }) => mark === wanted && !/^\s*\/\//.test(text))
      .map(({ text }) => text.replace(/^ {2}/, ''))
      .join('\n');
  const [added, removed] = [textOf('+'), textOf('-')];
  return (
    <>
      {added && <pre>{added}</pre>}
      {removed && <p>{added ? 'in place of' : 'Take out'}</p>}
      {removed && <pre class="removed">{removed}</pre>}
    </>
  );
}
