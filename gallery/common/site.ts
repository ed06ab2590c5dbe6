import words from 'virtual:diptych/site';

export const SITE_TITLE = words.title ?? 'Diptych';

/** Names the tab after a page, or after the site alone. */
export function nameTab(title?: string): void {
  document.title = title ? `${title} · ${SITE_TITLE}` : SITE_TITLE;
}
