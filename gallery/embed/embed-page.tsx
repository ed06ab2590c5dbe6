import { useLayoutEffect } from 'preact/hooks';
import type { Sketch } from '../catalogue.ts';
import icon from '../icon.svg';
import { Badge } from '../parts/badge.tsx';
import { route, sketchHref } from '../route.ts';
import { useStudio } from '../sketch/use-studio.ts';
import { verdictNotesOf } from '../sketch/views/captions.tsx';
import { Notices } from '../sketch/views/notices.tsx';
import { Transport } from '../sketch/views/transport.tsx';
import { Viewer } from '../sketch/views/viewer.tsx';
import '../styles/embed.css';

/** One sketch inside someone else's page. It never writes its address, since a frame shares that page's history. */
export function EmbedPage({ sketch }: { sketch: Sketch }) {
  const { studio, canvases } = useStudio(sketch);
  const { settings } = studio;
  const { title, stages } = sketch.info;
  const { query } = route.value;
  useLayoutEffect(() => {
    document.title = `${title} · Diptych`;
  }, [title]);
  useLayoutEffect(() => route.subscribe(({ query: next }) => next === query || settings.open(next)), [query]);

  return (
    <main class="fitted embed">
      <Notices studio={studio} />
      <header>
        <h1>
          <a
            href={sketchHref(sketch.id, settings.query.value)}
            target="_blank"
            title="Open in Diptych"
            rel="noopener"
          >
            <img src={icon} alt="" width="18" height="18" /> <span>{title}</span>
          </a>
        </h1>
        {Object.keys(stages).length > 0 && (
          <select
            aria-label="Stage"
            value={settings.state.value.stage ?? ''}
            onChange={({ currentTarget }) => settings.change({ stage: currentTarget.value || undefined })}
          >
            {[...Object.keys(stages), ''].map((stage, index) => (
              <option key={stage} value={stage}>
                {index + 1} {stage || 'picture'}
              </option>
            ))}
          </select>
        )}
        <div role="status">
          <Badge status={studio.status.value} />
        </div>
      </header>
      <Viewer studio={studio} canvases={canvases} moreNotes={verdictNotesOf(studio)} />
      <div>
        <Transport studio={studio} />
      </div>
    </main>
  );
}
