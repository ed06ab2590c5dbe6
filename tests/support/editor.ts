import type { Page } from 'playwright-core';
import { packDraft } from '../../src/tools/drafts/share-link.ts';
import { eventually, pixelsOf, statusOf } from './site.ts';

export const editorOf = (page: Page, file: string) => page.locator(`[data-file="${file}"]`);

/** Replaces all of an editor's text, as a paste would. */
export async function write(page: Page, file: string, text: string) {
  await editorOf(page, file).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

/** The address of a link that carries this code, at a size that is quick to paint. */
export const linkTo = (code: object, rest = {}) =>
  `#/link/${packDraft({ title: 'Test', query: 'size=16', code: { cpu: '', shader: '', ...code }, ...rest })}`;

export const becomes = (page: Page, status: RegExp | string) =>
  eventually(() => statusOf(page)).toMatch(status);

export const remarksOn = (page: Page, side: 'cpu' | 'gpu') =>
  eventually(() => page.locator(`[data-twin=${side}] .remarks:visible`).allInnerTexts().then(String));

/** The top left pixel of a pane. */
export const cornerOf = (page: Page, side: 'cpu' | 'gpu') =>
  eventually(async () => (await pixelsOf(page, side, 1)).slice(0, 3));

/** Drops files, given by name, on the page. */
export function drop(page: Page, files: Record<string, string | Uint8Array>) {
  const all = Object.entries(files).map(([name, content]) => [name, Uint8Array.from(Buffer.from(content))]);
  return page.locator('main').evaluate((main, all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of all) dataTransfer.items.add(new File([bytes], name));
    main.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, all);
}

/** The drafts in a page's store. */
export const storedIn = (page: Page) =>
  page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, text]) =>
      key.startsWith('diptych:draft:') ? JSON.parse(text) : [],
    ),
  );
