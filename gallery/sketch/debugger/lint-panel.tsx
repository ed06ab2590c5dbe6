import '../../styles/debugger.css';
import type { Finding } from '../../../src/common/problem.ts';
import { fails, lint } from '../../../src/tools/lint/lint.ts';
import { renderLine } from '../../code/code.tsx';
import type { Sketch } from '../../common/catalogue.ts';
import { counted } from '../../common/counted.ts';
import { Button } from '../../parts/button.tsx';
import { FindingCard } from '../../parts/finding.tsx';
import { Icon } from '../../parts/icon.tsx';
import type { ModelProps, SketchModel } from '../model/sketch-model.ts';
import { debugAt } from './jump.ts';
import { filesOf } from './source-files.ts';
import { useFound, waitingWords } from './use-found.ts';
import { exactly } from './words.ts';

export function LintPanel({ model }: ModelProps) {
  const { engine } = model.runtime;
  const { value, problem, isCurrent } = useFound(model, (scene, signal) => lint(engine, scene, signal));
  const findings = isCurrent ? value : undefined;
  const failures = findings?.filter(fails).length ?? 0;
  const notes = (findings?.length ?? 0) - failures;
  return (
    <div class="lint" aria-busy={!isCurrent}>
      <h3>Will this look the same on other GPUs?</h3>
      <div class="answer" role="status">
        {!isCurrent && waitingWords(model, 'Running the shader with the errors that GPUs are allowed…')}
        {isCurrent && problem && <pre>{problem}</pre>}
        {findings && (
          <>
            <strong data-fails={failures !== 0}>
              <Icon name={failures ? 'warning' : 'match'} />
              {failures ? 'Not on all of them.' : 'It should.'}
            </strong>{' '}
            {failures
              ? `The picture depends on the GPU in ${counted(failures, 'place')}.`
              : 'Nothing undefined reaches the picture, and no error that GPUs are allowed visibly changes it.'}
            {notes ? ` There ${notes > 1 ? 'are' : 'is'} ${counted(notes, 'note')}.` : ''}
          </>
        )}
      </div>
      {findings?.map((finding) => (
        <FindingCard key={`${finding.file} ${finding.line} ${finding.message}`} finding={finding}>
          <Evidence model={model} finding={finding} />
        </FindingCard>
      ))}
      <p class="how">
        The shader is run on the CPU, first with every operation watched for a result that GLSL leaves
        undefined, and then with the errors that real GPUs make. Only what shows in the picture is reported.
        It looks at the settings above, so a fault that needs another size, time or mouse position is not
        found.
      </p>
    </div>
  );
}

function lineOf({ shader }: Sketch, { file, line, buffer }: Finding) {
  const files = shader ? filesOf((buffer && shader.passes?.[buffer]) || shader.source) : [];
  return files.find((each) => each.file === file)?.lines.find(({ number }) => number === line);
}

/** A finding's line, its operands, and the ways to its pixel. */
function Evidence({ model: { settings }, finding }: { model: SketchModel; finding: Finding }) {
  const { pixel, operands, buffer } = finding;
  const written = lineOf(settings.sketch.value, finding);
  const show = (at: [number, number]) => {
    settings.zoomTo(at);
    document.querySelector<HTMLElement>('.panes')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  };
  return (
    <>
      {written && (
        <div class="quoted">
          <code>{renderLine(written)}</code>
        </div>
      )}
      <div class="evidence">
        {pixel && !buffer && (
          <>
            <Button icon="target" label={`Show pixel ${pixel.join(', ')}`} onClick={() => show(pixel)} />
            <Button label="Debug it" onClick={() => debugAt(settings, finding)} />
          </>
        )}
        {pixel && buffer && (
          <span>
            In the buffer {buffer}, at cell {pixel.join(', ')}
          </span>
        )}
        {operands && operands.length > 0 && (
          <span>
            {operands.length > 1 ? 'Operands' : 'Operand'}: <code>{operands.map(exactly).join(', ')}</code>
          </span>
        )}
      </div>
    </>
  );
}
