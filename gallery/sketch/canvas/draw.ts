import { toBytes } from '../../../src/core/region.ts';
import type { Size } from '../../../src/core/state/state.ts';

// The option keeps a canvas in main memory. On the GPU, drawing to it would wait for the shader in hand.
export const contextOf = (canvas: HTMLCanvasElement) =>
  canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;

export function resize(canvas: HTMLCanvasElement, { width, height }: Size): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** Gives a canvas one pixel for each of a region's samples, the right way up. */
export function drawSamples(canvas: HTMLCanvasElement, size: Size, values: Float32Array): void {
  resize(canvas, size);
  contextOf(canvas).putImageData(new ImageData(toBytes(values, size), size.width), 0, 0);
}

export function mount(holder: HTMLElement, canvas: HTMLCanvasElement): void {
  if (canvas.parentNode !== holder) holder.replaceChildren(canvas);
}
