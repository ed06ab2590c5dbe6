import { entries } from './catalogue.ts';
import { DraftRoute, isDraftPage } from './drafts/draft-route.tsx';
import { IndexPage } from './index/index-page.tsx';
import { LazyPage } from './parts/lazy-page.tsx';
import { Message, Page } from './parts/page.tsx';
import { route, sketchHref } from './route.ts';
import { SketchRoute } from './sketch/sketch-route.tsx';

const whyPage = () => import('./why/why-page.tsx').then(({ WhyPage }) => <WhyPage />);

export function App() {
  const { page, id, path } = route.value;
  if (path === '' || path === 'course') return <IndexPage isCourse={path === 'course'} />;
  if (path === 'why') return <LazyPage key={path} title="Why they differ" load={whyPage} />;
  if (isDraftPage(page)) return <DraftRoute key={path} route={route.value} />;

  const entry = page === 'sketch' && entries.value.find((each) => each.id === id);
  if (entry) return <SketchRoute key={entry.id} entry={entry} />;
  return (
    <Page title="Not found">
      <Message title={page === 'sketch' ? `There is no sketch "${id}"` : `There is no page "${path}"`}>
        <p>Choose a sketch:</p>
        <p class="chips">
          {entries.value.map((each) => (
            <a key={each.id} class="chip" href={sketchHref(each.id)}>
              {each.id}
            </a>
          ))}
        </p>
      </Message>
    </Page>
  );
}
