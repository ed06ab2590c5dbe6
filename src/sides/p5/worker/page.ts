// A worker has no page, so p5 and the sketch get one that is never shown.
import * as dom from 'linkedom/worker';
import type { Size } from '../../../core/state/state.ts';

const nothing = () => {};

export function standInForPage(): void {
  const { document } = dom.parseHTML('<!doctype html><html><head></head><body></body></html>');
  const classes = Object.entries(dom).filter(([name]) =>
    /^(HTML\w*|SVG)Element$|^(Element|Node|DOMParser)$/.test(name),
  );
  Object.assign(document, {
    readyState: 'complete',
    fonts: Reflect.get(self, 'fonts'),
    hasFocus: () => true,
    exitPointerLock: nothing,
  });
  Object.assign(dom.HTMLElement.prototype, {
    ...{ offsetLeft: 0, offsetTop: 0, offsetWidth: 0, offsetHeight: 0 },
    requestFullscreen: nothing,
    requestPointerLock: nothing,
  });
  Object.assign(self, {
    ...Object.fromEntries(classes),
    window: self,
    document,
    devicePixelRatio: 1,
    localStorage: emptyStorage(),
    getComputedStyle: (element: HTMLElement) => element.style,
    ...{ alert: nothing, confirm: nothing, prompt: nothing, print: nothing, open: nothing },
  });
  resizeWindow({ width: 512, height: 512 });
}

export function resizeWindow({ width, height }: Size): void {
  const screen = { width, height, orientation: { type: 'landscape-primary', angle: 0 } };
  Object.assign(self, { innerWidth: width, innerHeight: height, screen });
  Object.assign(document.documentElement, { clientWidth: width, clientHeight: height });
}

/** So that `select` finds what the project's own page has. */
export function fillPage(html = ''): void {
  document.body.innerHTML = dom.parseHTML(html).document.querySelector('body')?.innerHTML ?? '';
}

export const fire = (element: EventTarget, type: string): boolean =>
  element.dispatchEvent(new dom.Event(type) as unknown as Event);

function emptyStorage() {
  const items = new Map<string, string>();
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: unknown) => void items.set(key, String(value)),
    removeItem: (key: string) => void items.delete(key),
    clear: () => items.clear(),
  };
}
