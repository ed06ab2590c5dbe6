// Each <canvas> of the stand-in page draws on an OffscreenCanvas, and each <img> holds a bitmap.
import { Problem, Untrusted } from '../../../common/problem.ts';
import { MAX_PAGE_SIDE } from '../../../core/state/state.ts';
import { waitFor } from './clock.ts';
import { fire } from './page.ts';

type Context = OffscreenCanvasRenderingContext2D | WebGL2RenderingContext;
type Methods = Record<string, (...args: unknown[]) => unknown>;

const sources = new WeakMap<object, OffscreenCanvas | ImageBitmap>();
const contexts = new WeakMap<object, Context>();

/** Whether any canvas has drawn something that it anti-aliases. */
export let hasOutlines = false;

function canvasOf(element: object): OffscreenCanvas {
  if (!sources.has(element)) sources.set(element, new OffscreenCanvas(300, 150));
  return sources.get(element) as OffscreenCanvas;
}

export function standInForCanvases(): void {
  for (const side of ['width', 'height'] as const)
    Object.defineProperty(HTMLCanvasElement.prototype, side, {
      get() {
        return canvasOf(this)[side];
      },
      // An OffscreenCanvas throws at a size that a page's canvas would shrug off.
      set(value: number) {
        canvasOf(this)[side] = value >>> 0;
      },
    });
  Object.assign(HTMLCanvasElement.prototype, { getContext, toDataURL: () => 'data:,', toBlob() {} });
  Object.defineProperty(HTMLImageElement.prototype, 'src', { set: loadPicture, get: () => '' });
  Object.assign(self, {
    CanvasRenderingContext2D: OffscreenCanvasRenderingContext2D,
    Image: function Image() {
      return document.createElement('img');
    },
  });

  takeElements(OffscreenCanvasRenderingContext2D.prototype, ['drawImage', 'createPattern']);
  for (const Context of [self.WebGL2RenderingContext, self.WebGLRenderingContext])
    if (Context) takeElements(Context.prototype, ['texImage2D', 'texSubImage2D']);
  watchForOutlines(OffscreenCanvasRenderingContext2D.prototype as unknown as Methods);
}

function getContext(this: HTMLCanvasElement, kind: '2d', options?: object): Context | null {
  // This keeps a 2D canvas on the CPU, whose anti-aliasing is the same on every machine.
  const context = canvasOf(this).getContext(kind, { ...options, willReadFrequently: true });
  if (!context) return null;
  hasOutlines ||= kind !== '2d';
  contexts.set(this, context);
  return Object.defineProperty(context, 'canvas', { value: this });
}

function loadPicture(this: HTMLImageElement, url: string): void {
  const load = async () => {
    const bitmap = await createImageBitmap(await (await fetch(url)).blob());
    const { width, height } = bitmap;
    sources.set(this, bitmap);
    Object.assign(this, { width, height, naturalWidth: width, naturalHeight: height, complete: true });
  };
  waitFor(
    load().then(
      () => fire(this, 'load'),
      () => fire(this, 'error'),
    ),
  );
}

function takeElements(prototype: object, names: string[]): void {
  const methods = prototype as Methods;
  const sourceOf = (value: unknown) =>
    value instanceof HTMLCanvasElement ? canvasOf(value) : (sources.get(value as object) ?? value);
  for (const name of names) {
    const own = methods[name];
    methods[name] = function (...args) {
      return own.apply(this, args.map(sourceOf));
    };
  }
}

/** Each method is put back at its first call, so that watching costs a sketch nothing. */
function watchForOutlines(methods: Methods): void {
  for (const name of ['fill', 'stroke', 'strokeRect', 'fillText', 'strokeText', 'clip']) {
    const own = methods[name];
    methods[name] = function (...args) {
      hasOutlines = true;
      methods[name] = own;
      return own.apply(this, args);
    };
  }
}

/** Drawing is put off until someone reads a pixel. */
export function finishDrawing(element: HTMLCanvasElement): void {
  const context = contexts.get(element);
  if (!context || 'getImageData' in context) context?.getImageData(0, 0, 1, 1);
  else context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
}

export function checkSize(width: number, height: number): void {
  if (!(Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_PAGE_SIDE))
    throw new Problem('limit', `A canvas takes 1 to ${MAX_PAGE_SIDE} pixels a side, not ${width}x${height}.`);
}

export function readCanvas(element: HTMLCanvasElement): ImageData {
  const canvas = canvasOf(element);
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  copy?.drawImage(canvas, 0, 0);
  const context = contexts.get(element);
  if (!copy || (context && 'readPixels' in context && context.isContextLost()))
    throw new Untrusted("The sketch's GPU was lost while it drew.");
  return copy.getImageData(0, 0, width, height);
}
