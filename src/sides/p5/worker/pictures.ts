// Each <img> of the stand-in page holds a bitmap.
import type { SvgPictures } from '../project/code.ts';
import { faultIn, isServed, responseFor, SVG } from './files.ts';
import { inTurn } from './loading.ts';
import { fire } from './page.ts';

/** As they are before they take turns. */
const [{ blob }, { text }] = [Response.prototype, Blob.prototype];

const bitmaps = new WeakMap<object, ImageBitmap>();
let svgPictures: SvgPictures;

export function serveSvg(pictures: SvgPictures): void {
  svgPictures = pictures;
}

export function standInForPictures(): void {
  const { prototype } = HTMLImageElement;
  Object.defineProperty(prototype, 'src', {
    get() {
      return this.getAttribute('src') ?? '';
    },
    set(address) {
      this.setAttribute('src', address);
      load(this);
    },
  });
  prototype.decode = function () {
    return load(this).then((isLoaded) => (isLoaded ? undefined : Promise.reject(faultIn(this.src))));
  };
  const Image = function Image() {
    return document.createElement('img');
  };
  Object.assign(self, { Image: Object.assign(Image, { prototype }) });
}

async function decoded(address: string): Promise<ImageBitmap> {
  const fault = faultIn(address);
  if (fault) throw fault;
  const file = await blob.call(await responseFor(address));
  return createImageBitmap((file.type === SVG && svgPictures.get(await text.call(file))) || file);
}

/** A picture that only adorns the page may be on the network. One that the sketch waits for, or draws, may not. */
export async function load(element: HTMLImageElement): Promise<boolean> {
  const bitmap = await inTurn(decoded(element.src)).catch(() => {});
  if (bitmap) {
    const { width, height } = bitmap;
    bitmaps.set(element, bitmap);
    Object.assign(element, { width, height, naturalWidth: width, naturalHeight: height, complete: true });
  } else if (element.onload) isServed(element.src);
  fire(element, bitmap ? 'load' : 'error');
  return Boolean(bitmap);
}

/** One that has not loaded yet draws nothing. */
export function bitmapOf(element: HTMLImageElement): ImageBitmap | OffscreenCanvas {
  const bitmap = bitmaps.get(element);
  const fault = !bitmap && faultIn(element.src);
  if (fault) throw fault;
  return bitmap ?? new OffscreenCanvas(1, 1);
}
