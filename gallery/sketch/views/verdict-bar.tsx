import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type Comparison, formatError } from '../../../src/core/parity/verdict.ts';
import { breaksParity } from '../../../src/core/sketch/params.ts';
import { formatValue } from '../../../src/core/sketch/values.ts';
import { Badge, type Status } from '../../parts/badge.tsx';
import { Button } from '../../parts/button.tsx';
import { FindingCard } from '../../parts/finding.tsx';
import { debugAt } from '../debugger/jump.ts';
import { WhoseFault } from '../debugger/whose-fault.tsx';
import type { Frame } from '../model/frame.ts';
import type { ModelProps, SketchModel } from '../model/sketch-model.ts';

const MEANINGS: Record<Status, string> = {
  exact: 'Every value is the same on both sides.',
  match: 'Every pixel is within tolerance, or is a proven edge.',
  'match, drifted': 'Each step that was checked agrees, but the runs have drifted apart.',
  mismatch: 'The two sides differ by more than the tolerance.',
  inconclusive: 'The two sides could not be compared with confidence.',
  error: 'There is no verdict until the error is mended.',
  preparing: 'The CPU is working out what both sides will paint.',
  stepping: 'Each side is stepping its own grid.',
  checking: 'Comparing every pixel.',
  playing: 'Pause for a verdict. Only frames of the same moment are compared.',
  stopped: 'The panes do not show these settings.',
  unchecked: 'The two sides have not been compared.',
  'not ported yet': 'One side is enough to play with. A verdict comes once both paint.',
};

/** What excuses a pixel that is over the tolerance. */
const EXCUSES = {
  loop: "A pixel that is further off is a proven edge only if a nudge of 1/64 pixel takes each side to the other's colour.",
  canvas:
    'Where a shape covers part of a pixel, p5 blends its colours. That pixel is an outline if the other side, sampled inside it, covers about as much. A pixel that rounding alone can tip is a proven edge.',
  canvases: '',
};

/** Any children stand in place of the explanation. */
export function VerdictBar({ model, children }: ModelProps & { children?: ComponentChildren }) {
  const status = model.status.value;
  const frame = model.frame.value;
  const comparison = model.problem.value ? undefined : frame.onShow.value;
  const worst = comparison?.worst;
  const { tolerance } = frame.sketch.info;

  const showWorst = () => worst && model.settings.zoomTo([worst.x, worst.y]);

  return (
    <section class="verdict" aria-label="Verdict">
      <div class="verdict-row">
        <div class="verdict-word" role="status">
          <Badge status={status} />
        </div>
        <Button
          class="worst"
          icon="target"
          label={<span>Worst pixel</span>}
          disabled={!worst}
          onClick={showWorst}
        />
      </div>
      {['preparing', 'stepping', 'stopped'].includes(status) ? (
        <Preparing model={model} />
      ) : (
        <Figures model={model} comparison={comparison} />
      )}
      {children ?? (
        <>
          <Intended model={model} />
          <Explanation model={model} meaning={meaningOf(status, frame) + gridNote(frame)} />
        </>
      )}
      {model.renderer.whyNoGpu.value && (
        <p class="aside">
          <strong>No GPU was checked.</strong> {model.renderer.whyNoGpu.value} The shader is run on the CPU,
          and a verdict compares the loop with that.
        </p>
      )}
      {tolerance && (
        <p class="aside">
          This sketch widens its tolerance to {formatError(tolerance.value)}. {tolerance.why}
        </p>
      )}
    </section>
  );
}

function meaningOf(status: Status, { sketch, onShow }: Frame): string {
  if (status === 'stepping' && sketch.info.hasFrames) return 'The sketch draws every frame up to this one.';
  if (status === 'match' && onShow.value?.outlines)
    return 'The shapes agree. p5 smooths their outlines, so those pixels are counted apart.';
  return MEANINGS[status];
}

/** What was found of a sketch's grid, which is compared by itself, whatever the picture shows of it. */
function gridNote({ comparison, drift }: Frame): string {
  const grid = comparison.value?.grid;
  if (!grid) return '';
  const cells = grid.cells.toLocaleString('en');
  if (grid.mismatches > 0) return ` ${grid.mismatches.toLocaleString('en')} of ${cells} cells differ.`;
  if (!drift.value) return ` All ${cells} cells agree.`;
  return ` Rounding builds on rounding, and has put the grids up to ${formatError(drift.value)} apart.`;
}

function Figures({ model, comparison }: ModelProps & { comparison?: Comparison }) {
  const hasDrifted = model.status.value === 'match, drifted';
  const figures = {
    'largest error': comparison && formatError(comparison.maxError),
    'mean error': comparison && formatError(comparison.meanError),
    [hasDrifted ? 'pixels apart' : 'mismatches']: comparison?.mismatches.toLocaleString('en'),
    'proven edges': comparison?.edges.toLocaleString('en'),
    ...(model.frame.value.mayHaveOutlines && { outlines: comparison?.outlines.toLocaleString('en') }),
  };
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure ?? '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

function Preparing({ model }: ModelProps) {
  const frame = model.frame.value;
  const isStopped = frame.isStopped.value;
  return (
    <div class="figures preparing">
      {!isStopped && <progress aria-label={model.progress.value?.task} value={model.progress.value?.share} />}
      <Button
        label={isStopped ? 'Start again' : 'Stop'}
        onClick={() => (isStopped ? model.retry() : frame.stop())}
      />
    </div>
  );
}

/** One line, however much was found, so that nothing moves when a verdict arrives. It opens to the findings. */
function Explanation({ model, meaning }: { model: SketchModel; meaning: string }) {
  const { findings, comparison, onShow, mayHaveOutlines } = model.frame.value;
  const problem = model.problem.value;
  const found = problem ? [problem].filter(({ kind }) => kind !== 'unported') : findings.value;
  const [isOpen, setOpen] = useState(false);
  const { tolerance, pixels, nonFinite } = onShow.value ?? {};
  return (
    <details class="explanation" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {found.length > 0 ? (
          <>
            <strong>{found.map(({ kind }) => kind).join(', ')}</strong> {found[0].message.split('\n')[0]}
          </>
        ) : (
          meaning
        )}
      </summary>
      {found.map((finding) => (
        <FindingCard key={finding.message} finding={finding}>
          {finding.pixel && finding.line && (
            <Button label="Follow it line by line" onClick={() => debugAt(model.settings, finding)} />
          )}
        </FindingCard>
      ))}
      {isOpen && <WhoseFault model={model} />}
      <p>
        Both pictures are compared as floats, in all four channels.{' '}
        {tolerance !== undefined &&
          `Each of ${pixels?.toLocaleString('en')} pixels may be off by ${formatError(tolerance)}. `}
        {nonFinite ? `${nonFinite.toLocaleString('en')} of them hold NaN or infinity. ` : ''}
        {EXCUSES[mayHaveOutlines ? 'canvas' : model.frame.value.sketch.p5 ? 'canvases' : 'loop']} Anything
        else is a mismatch.
      </p>
      {comparison.value !== onShow.value && (
        <p>
          The panes, the figures, the difference map and the inspector show each side running free from the
          start. The verdict is on single steps, each taken from a grid that both sides share: the start, the
          first step and this one. A fault in some other step would look like drift, until that step is
          chosen.
        </p>
      )}
      <p>Renderer: {model.renderer.device.value?.renderer ?? 'none'}</p>
    </details>
  );
}

/** The verdict stays the true one, but a learner should know when a mismatch is the point. */
function Intended({ model }: ModelProps) {
  const { sketch, state } = model.frame.value;
  return Object.entries(sketch.info.params)
    .filter(([name, param]) => breaksParity(param, state.values[name]))
    .map(([name, { about }]) => (
      <p key={name} class="aside intended">
        <strong>This is the lesson.</strong> With{' '}
        <code>{`${name} = ${formatValue(state.values[name])}`}</code> the two sides are expected to part.{' '}
        {about}
      </p>
    ));
}
