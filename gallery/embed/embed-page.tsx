import { useLayoutEffect } from 'preact/hooks';
import type { Sketch } from '../common/catalogue.ts';
import icon from '../common/icon.svg';
import { route, sketchHref } from '../common/route.ts';
import { nameTab, SITE_TITLE } from '../common/site.ts';
import { Badge } from '../parts/badge.tsx';
import { useSketchModel } from '../sketch/use-sketch-model.ts';
import { Notices } from '../sketch/views/notices.tsx';
import { Transport } from '../sketch/views/transport.tsx';
import { Viewer } from '../sketch/views/viewer.tsx';
import '../styles/embed.css';

/** One sketch inside someone else's page. It never writes its address, since a frame shares that page's history. */
export function EmbedPage({ sketch }: { sketch: Sketch }) {
  const model = useSketchModel(sketch);
  const { settings } = model;
  const { title } = sketch.info;
  const stages = settings.stages.value;
  const href = sketchHref(sketch.id, settings.query.value);
  const { query } = route.value;
  useLayoutEffect(() => {
    nameTab(title);
  }, [title]);
  useLayoutEffect(() => route.subscribe(({ query: next }) => next === query || settings.open(next)), [query]);

  return (
    <main class="fitted embed">
      <Notices model={model} />
      <header>
        <h1>
          <a href={href} target="_blank" title={`Open in ${SITE_TITLE}`} rel="noopener">
            <img src={icon} alt="" width="18" height="18" /> <span>{title}</span>
          </a>
        </h1>
        {stages.length > 1 && (
          <select
            aria-label="Stage"
            value={settings.state.value.stage ?? ''}
            onChange={({ currentTarget }) => settings.change({ stage: currentTarget.value || undefined })}
          >
            {stages.map(({ stage = '' }, index) => (
              <option key={stage} value={stage}>
                {index + 1} {stage || 'picture'}
              </option>
            ))}
          </select>
        )}
        <div role="status">
          <Badge status={model.status.value} />
        </div>
      </header>
      <Viewer model={model} alone />
      <div>
        <Transport model={model} />
      </div>
    </main>
  );
}
