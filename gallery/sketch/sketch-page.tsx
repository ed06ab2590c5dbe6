import '../styles/controls.css';
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { finishedOf, type Sketch } from '../common/catalogue.ts';
import { Page } from '../shell/page.tsx';
import { followAddress } from './model/address.ts';
import { useSketchModel } from './use-sketch-model.ts';
import { Actions } from './views/actions.tsx';
import { CodeBeside } from './views/code-beside.tsx';
import { Controls } from './views/controls.tsx';
import { Inspector } from './views/inspector.tsx';
import { Lesson } from './views/lesson.tsx';
import { Notices } from './views/notices.tsx';
import { Panels } from './views/panels.tsx';
import { Stages } from './views/stages.tsx';
import { Transport } from './views/transport.tsx';
import { VerdictBar } from './views/verdict-bar.tsx';
import { Viewer } from './views/viewer.tsx';

/** Whether a plain version has its code beside the pictures. The choice lasts through the course. */
const showsCode = signal(true);

interface SketchPageProps {
  /** A new version takes the place of the last, and the settings stay. */
  sketch: Sketch;
  /** Why there is no newer version. */
  problem?: string;
}

export function SketchPage({ sketch, problem }: SketchPageProps) {
  const model = useSketchModel(sketch);
  useLayoutEffect(() => followAddress(model), [model]);
  useLayoutEffect(() => {
    model.loadProblem.value = problem === undefined ? undefined : { kind: 'sketch', message: problem };
  }, [model, problem]);

  const isPlain = finishedOf(sketch.id) !== undefined;
  const isBeside = isPlain && showsCode.value;
  return (
    <Page
      title={sketch.info.title}
      actions={<Actions model={model} showsCode={isPlain ? showsCode : undefined} />}
    >
      <Notices model={model}>
        {problem !== undefined && (
          <div class="notice" role="alert">
            <div>
              <strong>The saved sketch does not load, so the last whole version is shown.</strong>
              <pre>{problem}</pre>
            </div>
          </div>
        )}
      </Notices>
      <div class={isBeside ? 'workspace beside' : 'workspace'}>
        <Viewer model={model} />
        <div class="under">
          <VerdictBar model={model} />
          <Transport model={model} />
        </div>
        <div class="side">
          <Inspector model={model} />
          <Controls model={model} />
        </div>
        {isBeside && <CodeBeside sketch={sketch} />}
        <div class="story">
          <Stages model={model} />
          <Lesson sketch={sketch} />
        </div>
      </div>
      <Panels model={model} />
    </Page>
  );
}
