import { draftHref, type Route } from '../common/route.ts';
import { Retry } from '../parts/button.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { Loading } from '../shell/loading.tsx';
import { Message, Page } from '../shell/page.tsx';
import type { Opening } from './editor-model.ts';

/** Safari allows ten writes of the address a second. */
const BURST_MS = 200;

/** A reload opens what the draft was made from, with the settings as they are now. From its first edit on, it opens the draft. */
function addressWriter(opening: Opening) {
  let [written, writtenAt] = [location.hash, -Infinity];
  let timer: number | undefined;
  const [page] = written.split('?');
  return (key: string | undefined, query: string): void => {
    if (key === undefined && query === opening.start.query && writtenAt < 0) return;
    const href = key === undefined ? `${page}?${query}` : draftHref(key);
    const write = () => {
      // The address may have moved on.
      if (location.hash !== written || href === written) return;
      history.replaceState(null, '', href);
      [written, writtenAt] = [location.hash, performance.now()];
    };
    clearTimeout(timer);
    if (key !== undefined || performance.now() - writtenAt > BURST_MS) write();
    else timer = window.setTimeout(write, BURST_MS);
  };
}

/** Fetches the editor and starts p5, so that a sketch that is on its way paints at once. */
export const expectP5 = (): Promise<unknown> =>
  Promise.all([
    import('./sandbox.ts').then(({ warmUpP5 }) => warmUpP5()),
    import('./editor-page.tsx'),
    import('./openings.ts'),
  ]);

let opened = 0;

async function load({ page, id, query }: Route) {
  if (page === 'wall') {
    const { WallPage } = await import('../drafts/wall-page.tsx');
    return <WallPage />;
  }
  const [{ EditorPage }, opening] = await Promise.all([
    import('./editor-page.tsx'),
    import('./openings.ts').then(({ OPENINGS }) => OPENINGS[page](id, query)),
  ]);
  return <EditorPage key={opened++} {...opening} onPlace={addressWriter(opening)} />;
}

/** The editor and all that it needs are fetched only here. */
export function DraftRoute({ route }: { route: Route }) {
  const { value, error, canRetry } = useLoaded(() => load(route), [route]);
  if (value && !error) return value;
  return (
    <Page title="Draft">
      {error ? (
        <Message title="This cannot be opened">
          <p>{error}</p>
          {canRetry && <Retry />}
        </Message>
      ) : (
        <Loading words="Opening the editor" />
      )}
    </Page>
  );
}
