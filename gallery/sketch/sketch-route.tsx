import { useLayoutEffect } from 'preact/hooks';
import type { Entry } from '../../src/tools/catalogue/catalogue.ts';
import { loadSketch, patternOf } from '../common/catalogue.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { Loading } from '../shell/loading.tsx';
import { Failure, Page } from '../shell/page.tsx';

/** Loads a sketch and the page that shows it. After a save that breaks it, the last whole version stays. */
export function SketchRoute({ entry }: { entry: Entry }) {
  const page = useLoaded(() => import('./sketch-page.tsx'), []);
  const sketch = useLoaded(() => loadSketch(entry), [entry.path, entry.problem?.message]);
  useLayoutEffect(() => scrollTo(0, 0), []);

  if (page.value && sketch.value)
    return <page.value.SketchPage sketch={sketch.value} problem={sketch.error} />;
  const thumbnail = patternOf(entry.id)?.path;
  const { error, canRetry } = sketch.error ? sketch : page;
  return (
    <Page title={entry.title}>
      {error ? (
        <Failure title="This sketch cannot be shown" error={error} canRetry={canRetry} />
      ) : (
        <Loading words={entry.summary}>
          {thumbnail && <img src={`${thumbnail}.webp`} alt="" width="512" height="512" />}
        </Loading>
      )}
    </Page>
  );
}
