import type { Entry } from '../src/tools/catalogue/catalogue.ts';
import { entries, loadSketch } from './common/catalogue.ts';
import { route, sketchHref } from './common/route.ts';
import { DraftRoute } from './editor/draft-route.tsx';
import { IndexPage } from './index/index-page.tsx';
import { LazyPage } from './shell/lazy-page.tsx';
import { Message, Page } from './shell/page.tsx';
import { SketchRoute } from './sketch/sketch-route.tsx';

const whyPage = () => import('./why/why-page.tsx').then(({ WhyPage }) => <WhyPage />);
const devicePage = () => import('./device/device-page.tsx').then(({ DevicePage }) => <DevicePage />);

/** The other ways to show a sketch. */
async function barePage(page: string, entry: Entry) {
  const [Shown, sketch] = await Promise.all([
    page === 'present'
      ? import('./present/present-page.tsx').then(({ PresentPage }) => PresentPage)
      : import('./embed/embed-page.tsx').then(({ EmbedPage }) => EmbedPage),
    loadSketch(entry),
  ]);
  return <Shown sketch={sketch} />;
}

const DRAFT_PAGES = ['new', 'fork', 'link', 'draft', 'wall'];
const EXERCISE_PAGES = ['exercises', 'exercise', 'exercise-link', 'write-exercise'];

export function App() {
  const { page, id, path } = route.value;
  if (path === '' || path === 'course') return <IndexPage isCourse={path === 'course'} />;
  if (path === 'why') return <LazyPage key={path} title="Why they differ" load={whyPage} />;
  if (path === 'device') return <LazyPage key={path} title="Check this device" load={devicePage} />;
  if (EXERCISE_PAGES.includes(page)) {
    const load = () => import('./exercises/pages.tsx').then(({ exercisePage }) => exercisePage(page, id));
    return <LazyPage key={path} title="Exercises" load={load} />;
  }
  if (DRAFT_PAGES.includes(page)) return <DraftRoute key={path} route={route.value} />;

  const namesSketch = ['sketch', 'present', 'embed'].includes(page);
  const entry = namesSketch && entries.value.find((each) => each.id === id);
  if (entry && page === 'sketch') return <SketchRoute key={entry.id} entry={entry} />;
  if (entry) {
    const load = () => barePage(page, entry);
    return <LazyPage key={path} title={entry.title} load={load} version={entry.path} fillsWindow />;
  }
  return (
    <Page title="Not found">
      <Message title={namesSketch ? `There is no sketch "${id}"` : `There is no page "${path}"`}>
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
