import '../styles/sketch.css';
import '../styles/viewer.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Twins } from '../../src/core/sketch/twins.ts';
import { route } from '../common/route.ts';
import { runtime } from '../runtime/runtime.ts';
import { Canvases } from './canvas/canvases.ts';
import { Settings } from './model/settings.ts';
import { SketchModel } from './model/sketch-model.ts';

/** Paints twins, from the state in the address, for as long as a page is shown. A new version keeps the settings. */
export function useSketchModel(twins: Twins): { model: SketchModel; canvases: Canvases } {
  const [canvases] = useState(() => new Canvases());
  const [model] = useState(() => new SketchModel(runtime, new Settings(twins, route.peek().query), canvases));
  useLayoutEffect(
    () => () => {
      model.close();
      canvases.close();
    },
    [model, canvases],
  );
  useLayoutEffect(() => model.settings.reload(twins), [model, twins]);
  return { model, canvases };
}
