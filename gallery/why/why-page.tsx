import why from 'virtual:diptych/why';
import { effect, useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { passes } from '../../src/core/parity/verdict.ts';
import { FindingCard } from '../parts/finding.tsx';
import { Page } from '../shell/page.tsx';
import { WhoseFault } from '../sketch/debugger/whose-fault.tsx';
import { followAddress } from '../sketch/model/address.ts';
import type { ModelProps } from '../sketch/model/sketch-model.ts';
import { useSketchModel } from '../sketch/use-sketch-model.ts';
import { Inspector } from '../sketch/views/inspector.tsx';
import { Notices } from '../sketch/views/notices.tsx';
import { Panels } from '../sketch/views/panels.tsx';
import { Stages } from '../sketch/views/stages.tsx';
import { VerdictBar } from '../sketch/views/verdict-bar.tsx';
import { Viewer } from '../sketch/views/viewer.tsx';
import { Switches } from './switches.tsx';
import '../styles/controls.css';
import '../styles/why.css';

const sketch = {
  ...why.data,
  module: URL.createObjectURL(new Blob([why.bundle], { type: 'text/javascript' })),
};

export function WhyPage() {
  const model = useSketchModel(sketch);
  const guessing = useSignal(false);
  // The address is on the projector too, so it follows the switches only while they show.
  const keepAddress = () => (guessing.value ? history.replaceState(null, '', '#/why') : followAddress(model));
  useLayoutEffect(() => effect(keepAddress), [model]);
  const isHidden = guessing.value;
  return (
    <Page title={sketch.info.title}>
      <Notices model={model} />
      <div class="workspace why">
        <Viewer model={model} />
        <div class="under">
          <VerdictBar model={model}>
            <div class="diagnosis" aria-live="polite">
              {isHidden ? (
                <p class="aside">
                  <strong>What has gone wrong?</strong> The difference map, the stages and the inspector hold
                  the clues.
                </p>
              ) : (
                <Diagnosis model={model} />
              )}
            </div>
          </VerdictBar>
        </div>
        <div class="side">
          <Inspector model={model} hasPanels={!isHidden} />
          <Switches settings={model.settings} guessing={guessing} />
        </div>
        <div class="story">
          <Stages model={model} />
        </div>
      </div>
      {!isHidden && <Panels model={model} />}
    </Page>
  );
}

/** The diagnosis is the one that every sketch gets. It is not told which switches are on. */
function Diagnosis({ model }: ModelProps) {
  const { findings, comparison, state } = model.frame.value;
  const problem = model.problem.value;
  const found = problem ? [problem] : findings.value;
  const verdict = comparison.value?.verdict;
  const mistakes = Object.values(state.values).filter(Boolean).length;

  const waiting = () => {
    if (verdict === undefined) return 'Comparing every pixel…';
    if (!passes(verdict)) return 'Looking for the cause…';
    if (mistakes > 0) return 'At this stage and size, the mistake does not show.';
    return 'The two sides agree. Switch a mistake on to see what it looks like. The diagnosis is not told which one: it tries to undo each in turn, and names the one that explains the difference.';
  };
  return (
    <>
      {found.map((finding) => (
        <FindingCard key={finding.message} finding={finding} />
      ))}
      <WhoseFault model={model} />
      {found.length === 0 && <p class="aside">{waiting()}</p>}
      {found.length > 0 && found.length < mistakes && (
        <p class="aside">One mistake can hide another. Switch some off to find the rest.</p>
      )}
    </>
  );
}
