// Each <canvas> of the stand-in page draws on an OffscreenCanvas.
import { Problem, Untrusted } from '../../../common/problem.ts';
import { MAX_PAGE_SIDE } from '../../../core/state/state.ts';
import { type Methods, wrap } from './p5.ts';
import { bitmapOf } from './pictures.ts';

type Context = OffscreenCanvasRenderingContext2D | WebGL2RenderingContext;

const canvases = new WeakMap<object, OffscreenCanvas>();
const contexts = new WeakMap<object, Context>();

/** Whether any canvas has drawn something that it anti-aliases. */
export let hasOutlines = false;

function canvasOf(element: HTMLCanvasElement): OffscreenCanvas {
  const side = (name: string, usual: number) => Number(element.getAttribute(name) ?? usual) >>> 0;
  if (!canvases.has(element))
    canvases.set(element, new OffscreenCanvas(side('width', 300), side('height', 150)));
  return canvases.get(element) as OffscreenCanvas;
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
  Object.assign(self, { CanvasRenderingContext2D: OffscreenCanvasRenderingContext2D });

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

function takeElements(prototype: object, names: string[]): void {
  const [Canvas, Picture] = [HTMLCanvasElement, HTMLImageElement];
  const sourceOf = (value: unknown) =>
    value instanceof Canvas ? canvasOf(value) : value instanceof Picture ? bitmapOf(value) : value;
  for (const name of names)
    wrap(
      prototype,
      name,
      (own) =>
        function (...args) {
          return own.apply(this, args.map(sourceOf));
        },
    );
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
