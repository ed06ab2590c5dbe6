import '../styles/sketch.css';
import '../styles/viewer.css';
import '../styles/controls.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Sketch } from '../catalogue.ts';
import { Page } from '../parts/page.tsx';
import { route } from '../route.ts';
import { runtime } from '../runtime/runtime.ts';
import { followAddress } from './address.ts';
import { Canvases } from './canvases.ts';
import { Settings } from './model/settings.ts';
import { Studio } from './model/studio.ts';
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
  const [canvases] = useState(() => new Canvases());
  const [studio] = useState(() => new Studio(runtime, new Settings(sketch, route.peek().query), canvases));

  useLayoutEffect(() => {
    const stopFollowing = followAddress(studio);
    return () => {
      stopFollowing();
      studio.close();
      canvases.close();
    };
  }, [studio, canvases]);

  useLayoutEffect(() => {
    studio.settings.reload(sketch);
    studio.loadProblem.value = problem;
  }, [studio, sketch, problem]);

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
