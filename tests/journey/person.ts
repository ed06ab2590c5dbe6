// What a person does to a page. Only `evaluate`, `mouse`, `keyboard`, `goto` and `reload` are used,
// which Playwright's pages and Puppeteer's both have, so that any browser can be driven.
import { expect } from 'vitest';

const PATIENCE = { timeout: 90_000, interval: 50 };

export function personAt(page) {
  /** The words of each element that fits a selector and is on show. */
  const texts = (selector: string): Promise<string[]> =>
    page.evaluate(
      (all) =>
        [...document.querySelectorAll(all)]
          .filter((element) => element.checkVisibility())
          .map((element) => (element.value || element.textContent).trim()),
      selector,
    );

  /** Waits until something that fits the selector says this, and gives what it says. */
  async function sees(selector: string, words: RegExp | string = ''): Promise<string> {
    let seen: string[];
    const look = async () => (seen = await texts(selector));
    await expect.poll(look, PATIENCE).toContainEqual(expect.stringMatching(words));
    return seen.find((text) => text.match(words));
  }

  /** Clicks, with the mouse, the first link or button whose words start with these. */
  async function clicks(words: string, within = 'body') {
    const find = ([words, within]) => {
      const target = [...document.querySelectorAll(`${within} :is(a, button:enabled, label)`)].find(
        (element) => element.checkVisibility() && element.textContent.trim().startsWith(words),
      );
      if (!target) return null;
      target.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = target.getBoundingClientRect();
      const point = [x + width / 2, y + height / 2];
      return target.contains(document.elementFromPoint(...point)) ? point : null;
    };
    let point: number[];
    const look = async () => (point = await page.evaluate(find, [words, within]));
    await expect.poll(look, { ...PATIENCE, message: `Nothing to click says "${words}"` }).not.toBeNull();
    await page.mouse.click(...point);
  }

  /** Selects some code within one line, and types over it. */
  async function retypes(side: 'cpu' | 'gpu', old: string, text: string) {
    await expect.poll(() => page.evaluate(select, [side, old]), { ...PATIENCE, message: old }).toBe(true);
    await page.keyboard.press('Backspace');
    await page.keyboard.type(text);
  }

  return { page, sees, clicks, retypes, hasVerdict: (words: RegExp) => sees('.verdict .badge', words) };
}

/** In the page. An editor draws only the lines near its window, so it is scrolled until the code shows. */
async function select([side, old]: string[]): Promise<boolean> {
  const content = document.querySelector<HTMLElement>(`[data-twin=${side}] .cm-content`);
  const line = [...(content?.children ?? [])].find(({ textContent }) => textContent.includes(old));
  if (!line) {
    const scroller = content?.parentElement;
    if (scroller)
      scroller.scrollTop = (scroller.scrollTop + 200) % (scroller.scrollHeight - scroller.clientHeight + 200);
    return false;
  }
  const placeOf = (offset: number): [Node, number] => {
    const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && offset > walker.currentNode.textContent.length)
      offset -= walker.currentNode.textContent.length;
    return [walker.currentNode, offset];
  };
  content.focus();
  // The editor puts its own selection back as it takes the focus.
  if (!content.closest('.cm-focused')) return false;
  const start = line.textContent.indexOf(old);
  getSelection().setBaseAndExtent(...placeOf(start), ...placeOf(start + old.length));
  // It hears of the new one before the next frame.
  await new Promise(requestAnimationFrame);
  return String(getSelection()) === old;
}
