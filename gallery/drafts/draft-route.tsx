import { Message, Page } from '../parts/page.tsx';
import { Retry } from '../parts/retry.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { draftHref, type route as routeSignal } from '../route.ts';

type Route = typeof routeSignal.value;

export const isDraftPage = (page: string): boolean => ['new', 'fork', 'link', 'draft', 'wall'].includes(page);

/** From its first edit on, a reload opens the draft, and no longer what it was made from. */
const takeAddress = (key: string) => history.replaceState(null, '', draftHref(key));

let opened = 0;

async function load({ page, id, query }: Route) {
  if (page === 'wall') {
    const { WallPage } = await import('./wall-page.tsx');
    return <WallPage />;
  }
  const [{ EditorPage }, opening] = await Promise.all([
    import('../editor/editor-page.tsx'),
    import('./openings.ts').then(({ OPENINGS }) => OPENINGS[page](id, query)),
  ]);
  return <EditorPage key={opened++} {...opening} onKey={takeAddress} />;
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
        <p class="loading" role="status">
          Opening the editor
        </p>
      )}
    </Page>
  );
}
