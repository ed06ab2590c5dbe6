import type { ComparedTile } from '../../../src/core/parity/compare.ts';
import { type Region, toBytes } from '../../../src/core/region.ts';
import type { Size } from '../../../src/core/state/state.ts';
import { type p5, startP5 } from '../../../src/sides/webgl/p5.ts';
import { differenceMap } from './difference-map.ts';

// The option keeps a canvas in main memory. On the GPU, drawing to it would wait for the shader in hand.
const contextOf = (canvas: HTMLCanvasElement) =>
  canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;

/** Puts a region's samples on a picture of the given size. */
export type Draw = (size: Size, region: Region, values: Float32Array) => void;

const scratch = document.createElement('canvas');

function resize(canvas: HTMLCanvasElement, { width, height }: Size): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** Puts a region's samples on a canvas, the right way up, stretching them if they are spaced out. */
export function drawRegion(
  canvas: HTMLCanvasElement,
  size: Size,
  region: Region,
  values: Float32Array,
): void {
  const { x, y, width, height, spacing = 1 } = region;
  const image = new ImageData(toBytes(values, region), width, height);
  const top = size.height - y - height * spacing;
  resize(canvas, size);
  const context = contextOf(canvas);
  if (spacing === 1) {
    context.putImageData(image, x, top);
    return;
  }
  resize(scratch, region);
  contextOf(scratch).putImageData(image, 0, 0);
  // Smoothing a large canvas would take longer than painting its preview did.
  context.imageSmoothingEnabled = size.width * size.height <= 1024 * 1024;
  context.clearRect(x, top, width * spacing, height * spacing);
  context.drawImage(scratch, x, top, width * spacing, height * spacing);
}

/** The CPU's pane is one p5 instance, which every sketch's page borrows in turn. */
const cpuCanvas = contextOf(document.createElement('canvas')).canvas;
const cpuPane: p5 = await startP5((p) => p.createCanvas(1, 1, p.P2D, cpuCanvas));

/** The canvases of one sketch's page. Views put the holders and canvases where they want them. */
export class Canvases {
  readonly holders = {
    cpu: document.createElement('div'),
    gpu: document.createElement('div'),
    difference: document.createElement('div'),
  };
  readonly #map = this.holders.difference.appendChild(document.createElement('canvas'));
  readonly #simd = document.createElement('canvas');
  readonly #stages = new Map<string | undefined, HTMLCanvasElement>();

  cpu(size: Size, region: Region, values: Float32Array): void {
    if (cpuPane.width !== size.width || cpuPane.height !== size.height)
      cpuPane.resizeCanvas(size.width, size.height, true);
    drawRegion(cpuCanvas, size, region, values);
    mount(this.holders.cpu, cpuCanvas);
  }

  gpu(canvas: HTMLCanvasElement): void {
    mount(this.holders.gpu, canvas);
  }

  /** The shader's pane, where there is no GPU. */
  simd(size: Size, region: Region, values: Float32Array): void {
    drawRegion(this.#simd, size, region, values);
    mount(this.holders.gpu, this.#simd);
  }

  difference(size: Size, compared: ComparedTile, tolerance: number): void {
    drawRegion(this.#map, size, compared.tile, differenceMap(compared, tolerance));
  }

  /** The small picture of a stage, or of the result. */
  stage(name: string | undefined): HTMLCanvasElement {
    const canvas = this.#stages.get(name) ?? document.createElement('canvas');
    this.#stages.set(name, canvas);
    return canvas;
  }

  /** The shared canvases would otherwise keep the whole of this page alive. */
  close(): void {
    for (const holder of Object.values(this.holders)) holder.replaceChildren();
  }
}

function mount(holder: HTMLElement, canvas: HTMLCanvasElement): void {
  if (canvas.parentNode !== holder) holder.replaceChildren(canvas);
}
