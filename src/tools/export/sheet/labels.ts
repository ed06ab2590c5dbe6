// Text is set by a browser. Node reaches this file through a page.
import type { Size } from '../../../core/state/state.ts';

export const TYPEFACE = 'Inter Variable';
/** Of the letters, as a share of the box's height. */
const LETTER_SIZE = 0.5;

export async function drawLabels(texts: string[], { width, height }: Size): Promise<Uint8Array> {
  const font = `500 ${height * LETTER_SIZE}px "${TYPEFACE}", sans-serif`;
  // Letters that cannot be fetched are set in the system's typeface.
  await Promise.allSettled([document.fonts.load(font, texts.join(''))]);
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  Object.assign(context, { font, textBaseline: 'middle' });

  const ink = new Uint8Array(width * height * texts.length);
  for (const [index, text] of texts.entries()) {
    context.clearRect(0, 0, width, height);
    context.fillText(text, 0, height / 2, width);
    const { data } = context.getImageData(0, 0, width, height);
    for (let i = 0; i < width * height; i++) ink[index * width * height + i] = data[4 * i + 3];
  }
  return ink;
}
