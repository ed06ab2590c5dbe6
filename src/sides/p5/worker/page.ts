// A worker has no page, so p5 and the sketch get one that is never shown.
import * as dom from 'linkedom';
import type { Size } from '../../../core/state/state.ts';
import { wrap } from './p5.ts';
import { computedStyleOf, sideOf } from './style.ts';

const nothing = () => {};
const doingNothing = (names: string) => Object.fromEntries(names.split(' ').map((name) => [name, nothing]));
/** A sketch may have an `Event` of its own. */
const WindowEvent = Event;

export function standInForPage(): void {
  const { document, MutationObserver } = dom.parseHTML(
    '<!doctype html><html><head></head><body></body></html>',
  );
  const classes = Object.entries(dom).filter(([name]) =>
    /^(HTML\w*|SVG)Element$|^(Element|Node|NodeList|DOMParser)$/.test(name),
  );
  // In Chromium a worker's fonts are never `ready`. Each is waited for as it loads.
  const fonts = Object.defineProperty(Reflect.get(self, 'fonts'), 'ready', { value: Promise.resolve() });
  Object.assign(document, {
    ...{ readyState: 'complete', fonts, location, hasFocus: () => true },
    ...doingNothing('exitPointerLock exitFullscreen write writeln'),
  });
  class Observer {
    observe() {}
    unobserve() {}
    disconnect() {}
  }
  Object.assign(self, {
    ...Object.fromEntries(classes),
    ...{ window: self, top: self, parent: self, document, devicePixelRatio: 1, scrollX: 0, scrollY: 0 },
    ...{ localStorage: emptyStorage(), sessionStorage: emptyStorage() },
    ...{ MutationObserver, ResizeObserver: Observer, IntersectionObserver: Observer },
    history: doingNothing('pushState replaceState'),
    matchMedia: () => ({ matches: false, ...doingNothing('addEventListener addListener') }),
    getComputedStyle: computedStyleOf,
    ...doingNothing('alert confirm prompt print open close focus scrollTo scrollBy'),
  });
  completeElements();
  takeAnyMarkup();
  resizeWindow({ width: 512, height: 512 });
}

/** With what linkedom leaves out. */
function completeElements(): void {
  Object.assign(HTMLElement.prototype, {
    ...doingNothing('requestFullscreen requestPointerLock scrollIntoView scrollTo animate select'),
    getBoundingClientRect(this: HTMLElement) {
      return new DOMRect(0, 0, this.offsetWidth, this.offsetHeight);
    },
  });
  const compute = <T extends object>(prototype: T, name: string, read: (each: T) => unknown) =>
    Object.defineProperty(prototype, name, {
      get() {
        return read(this);
      },
    });
  for (const side of ['Width', 'Height'] as const)
    for (const kind of ['offset', 'client', 'scroll'])
      compute(HTMLElement.prototype, kind + side, (each) => sideOf(each, side));
  compute(HTMLElement.prototype, 'offsetLeft', ({ style }) => Number.parseFloat(style.left) || 0);
  compute(HTMLElement.prototype, 'offsetTop', ({ style }) => Number.parseFloat(style.top) || 0);
  compute(dom.Attr.prototype as Attr, 'nodeValue', ({ value }) => value);
  Object.defineProperty(dom.HTMLInputElement.prototype, 'checked', {
    get() {
      return this.hasAttribute('checked');
    },
    set(isChecked) {
      this.toggleAttribute('checked', Boolean(isChecked));
    },
  });
  wrap(
    dom.EventTarget.prototype,
    'dispatchEvent',
    (own) =>
      function (event) {
        return own.call(this, event instanceof WindowEvent ? new dom.CustomEvent(event.type, event) : event);
      },
  );
}

/** A page makes text of what it is given, as in `score.html(12)`. linkedom's parser takes only text. */
function takeAnyMarkup(): void {
  const { prototype } = dom.Element;
  const { set } = Object.getOwnPropertyDescriptor(prototype, 'innerHTML') as PropertyDescriptor;
  Object.defineProperty(prototype, 'innerHTML', {
    set(markup: unknown) {
      set?.call(this, markup === null ? '' : String(markup));
    },
  });
}

export function resizeWindow({ width, height }: Size): void {
  const screen = { width, height, orientation: { type: 'landscape-primary', angle: 0 } };
  Object.assign(self, { innerWidth: width, innerHeight: height, screen });
}

/** So that `select` finds what the project's own page has. */
export function fillPage(html = ''): void {
  // linkedom implies no <body> where a page leaves that out.
  const contentOf = (element: Element): string =>
    element.matches('html, head, body') ? [...element.children].map(contentOf).join('') : element.outerHTML;
  document.body.innerHTML = [...dom.parseHTML(html).document.children].map(contentOf).join('');
}

/** Once its scripts have run. */
export function announceLoad(): void {
  fire(document, 'DOMContentLoaded');
  if (typeof self.onload === 'function') addEventListener('load', self.onload);
  for (const type of ['DOMContentLoaded', 'load']) dispatchEvent(new WindowEvent(type));
}

export const fire = (element: EventTarget, type: string): boolean =>
  element.dispatchEvent(new WindowEvent(type));

function emptyStorage() {
  const methods = {
    getItem: (key: string) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem: (key: string, value: unknown) => void Object.assign(items, { [key]: String(value) }),
    removeItem: (key: string) => void delete items[key],
    clear: () => Object.keys(items).forEach(methods.removeItem),
  };
  const items: Record<string, string> = Object.create(methods);
  return items;
}
