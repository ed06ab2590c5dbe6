import '../styles/sketch.css';
import '../styles/viewer.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Twins } from '../../src/sketch/twins.ts';
import { route } from '../route.ts';
import { runtime } from '../runtime/runtime.ts';
import { Canvases } from './canvases.ts';
import { Settings } from './model/settings.ts';
import { Studio } from './model/studio.ts';

/** Paints twins, from the state in the address, for as long as a page is shown. A new version keeps the settings. */
export function useStudio(twins: Twins): { studio: Studio; canvases: Canvases } {
  const [canvases] = useState(() => new Canvases());
  const [studio] = useState(() => new Studio(runtime, new Settings(twins, route.peek().query), canvases));
  useLayoutEffect(
    () => () => {
      studio.close();
      canvases.close();
    },
    [studio, canvases],
  );
  useLayoutEffect(() => studio.settings.reload(twins), [studio, twins]);
  return { studio, canvases };
}
