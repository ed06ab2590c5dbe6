import '../styles/sketch.css';
import '../styles/viewer.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Sketch } from '../common/catalogue.ts';
import { route } from '../common/route.ts';
import { runtime } from '../runtime/runtime.ts';
import { Settings } from './model/settings.ts';
import { SketchModel } from './model/sketch-model.ts';

/** Paints a sketch, from the state in the address, for as long as a page is shown. A new version keeps the settings. */
export function useSketchModel(sketch: Sketch): SketchModel {
  const [model] = useState(() => new SketchModel(runtime, new Settings(sketch, route.peek().query)));
  useLayoutEffect(() => () => model.close(), [model]);
  useLayoutEffect(() => model.settings.reload(sketch), [model, sketch]);
  return model;
}
