import words from 'virtual:diptych/site';
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { patterns } from '../common/catalogue.ts';
import { OpenButton } from '../drafts/open-button.tsx';
import { Chip } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { Page } from '../shell/page.tsx';
import { revision, storedKeys } from '../storage/entries.ts';
import { Card } from './card.tsx';
import { CheckBar } from './check-bar.tsx';
import { filterEntries, tagsOf } from './filter.ts';

// Kept outside the page, so that coming back from a sketch finds it as it was left.
const search = signal('');
const tag = signal<string>();
let scrolledTo = 0;

export function IndexPage({ isCourse }: { isCourse: boolean }) {
  useLayoutEffect(() => {
    scrollTo(0, scrolledTo);
    return () => {
      scrolledTo = scrollY;
    };
  }, []);

  const all = patterns.value;
  const shown = filterEntries(all, search.value, tag.value);
  const actions = (
    <>
      <OpenButton label="Open" />
      <a class="button" href="#/new/p5">
        <Icon name="plus" />
        <span>New sketch</span>
      </a>
      <nav class="segments" aria-label="Layout">
        <a href="#/" aria-current={!isCourse && 'page'}>
          Wall
        </a>
        <a href="#/course" aria-current={isCourse && 'page'}>
          Course
        </a>
        <a href="#/exercises">Exercises</a>
      </nav>
    </>
  );
  return (
    <Page isLanding actions={actions}>
      <div class="hero">
        <div>
          <h1>{words.title ?? 'Every pattern, painted twice.'}</h1>
          <Introduction />
        </div>
        <CheckBar />
      </div>
      <Drafts />
      <Filters />
      <ol class={isCourse ? 'course' : 'wall'}>
        {shown.map((entry) => (
          <Card key={entry.id} entry={entry} number={all.indexOf(entry) + 1} isCourse={isCourse} />
        ))}
      </ol>
      <p class="empty" role="status">
        {shown.length === 0 &&
          (all.length > 0 ? 'No sketch fits this search.' : 'There is no sketch in sketches/ yet.')}
      </p>
    </Page>
  );
}

function Introduction() {
  if (words.introduction) return <p>{words.introduction}</p>;
  return (
    <p>
      Once by a loop on the CPU, and once by a shader on the GPU. See them side by side, whether they agree,{' '}
      <a href="#/why">why they differ</a> when they do, and what each cost.
    </p>
  );
}

/** The list is fetched only by someone who may have a draft. */
function Drafts() {
  const isWanted = revision.value > 0 || storedKeys().length > 0;
  const { value } = useLoaded(isWanted && (() => import('../drafts/draft-list.tsx')), [isWanted]);
  return value ? <value.DraftList /> : null;
}

function Filters() {
  const toggle = (name?: string) => {
    tag.value = name === tag.value ? undefined : name;
  };
  return (
    <search class="filters">
      <label class="search">
        <Icon name="search" />
        <input
          type="search"
          placeholder="Search"
          aria-label="Search the sketches"
          value={search.value}
          onInput={({ currentTarget }) => {
            search.value = currentTarget.value;
          }}
        />
      </label>
      <fieldset class="chips" aria-label="Tags">
        {[undefined, ...tagsOf(patterns.value)].map((name) => (
          <Chip
            key={name ?? ''}
            label={name ?? 'all'}
            isOn={name === tag.value}
            onClick={() => toggle(name)}
          />
        ))}
      </fieldset>
    </search>
  );
}
