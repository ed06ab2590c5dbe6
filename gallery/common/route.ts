// Pages live in the fragment, `#/sketch/wood?v=1&seed=7`, so that the site works from any path of any host.
import { signal } from '@preact/signals';
import type { Entry } from '../../src/tools/catalogue/catalogue.ts';

function readRoute() {
  const [, path, query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) as RegExpExecArray;
  // Unlike decodeURIComponent, this takes a damaged escape as it stands.
  const [page, id = ''] = path.split('/').map((part) => new URLSearchParams(`=${part}`).get('') as string);
  return { path, page, id, query };
}

export type Route = ReturnType<typeof readRoute>;

/** Where a link, or the back or forward button, last led. What a page writes to the address does not change it. */
export const route = signal(readRoute());

addEventListener('hashchange', () => {
  route.value = readRoute();
});

export const sketchHref = (
  id: string,
  query = '',
  page: 'sketch' | 'present' | 'embed' | 'fork' = 'sketch',
): string => `#/${page}/${encodeURIComponent(id)}${query && `?${query}`}`;

export const draftHref = (key: string): string => `#/draft/${encodeURIComponent(key)}`;

/** A size that stays sharp where the panes are far over the default 512 device pixels. A p5 sketch keeps its own. */
export function sharpQuery({ isP5 }: Entry): string {
  const pane = Math.min((innerWidth - 400) / 2, innerHeight - 280) * devicePixelRatio;
  return pane > 640 && !isP5 ? 'v=1&size=1024x1024' : '';
}

export const sharpHref = (entry: Entry, page?: 'present'): string =>
  sketchHref(entry.id, sharpQuery(entry), page);
