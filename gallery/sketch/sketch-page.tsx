import '../styles/controls.css';
import { useLayoutEffect } from 'preact/hooks';
import type { Sketch } from '../catalogue.ts';
import { Page } from '../parts/page.tsx';
import { followAddress } from './address.ts';
import { useStudio } from './use-studio.ts';
import { Actions } from './views/actions.tsx';
import { Controls } from './views/controls.tsx';
import { Inspector } from './views/inspector.tsx';
import { Lesson } from './views/lesson.tsx';
import { Notices } from './views/notices.tsx';
import { Panels } from './views/panels.tsx';
import { Stages } from './views/stages.tsx';
import { Transport } from './views/transport.tsx';
import { VerdictBar } from './views/verdict-bar.tsx';
import { Viewer } from './views/viewer.tsx';

interface SketchPageProps {
  /** A new version takes the place of the last, and the settings stay. */
  sketch: Sketch;
  /** Why there is no newer version. */
  problem?: string;
}

export function SketchPage({ sketch, problem }: SketchPageProps) {
  const { studio, canvases } = useStudio(sketch);
  useLayoutEffect(() => followAddress(studio), [studio]);
  useLayoutEffect(() => {
    studio.loadProblem.value = problem === undefined ? undefined : { kind: 'sketch', message: problem };
  }, [studio, problem]);

  return (
    <Page title={sketch.info.title} actions={<Actions studio={studio} sketch={sketch} />}>
      <Notices studio={studio} />
      <div class="studio">
        <Viewer studio={studio} canvases={canvases} />
        <div class="under">
          <VerdictBar studio={studio} />
          <Transport studio={studio} />
        </div>
        <div class="side">
          <Inspector studio={studio} />
          <Controls studio={studio} />
        </div>
        <div class="story">
          <Stages studio={studio} canvases={canvases} />
          <Lesson twins={sketch} />
        </div>
      </div>
      <Panels studio={studio} sketch={sketch} />
    </Page>
  );
}
