import { type p5, startP5 } from '../../../src/sides/webgl/p5.ts';
import { contextOf, mount } from './draw.ts';
import { PaneCanvas } from './pane-canvas.ts';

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
  readonly cpu = new PaneCanvas(this.holders.cpu, cpuCanvas, ({ width, height }) => {
    if (cpuPane.width !== width || cpuPane.height !== height) cpuPane.resizeCanvas(width, height, true);
  });
  /** The shader's pane, where there is no GPU. */
  readonly simd = new PaneCanvas(this.holders.gpu);
  readonly difference = new PaneCanvas(
    this.holders.difference,
    this.holders.difference.appendChild(document.createElement('canvas')),
  );
  readonly #stages = new Map<string | undefined, HTMLCanvasElement>();

  gpu(canvas: HTMLCanvasElement): void {
    this.simd.drop();
    mount(this.holders.gpu, canvas);
  }

  /** The small picture of a stage, or of the result. */
  stage(name: string | undefined): HTMLCanvasElement {
    const canvas = this.#stages.get(name) ?? document.createElement('canvas');
    this.#stages.set(name, canvas);
    return canvas;
  }

  /** The shared canvases would otherwise keep the whole of this page alive. */
  close(): void {
    for (const pane of [this.cpu, this.simd, this.difference]) pane.close();
    for (const holder of Object.values(this.holders)) holder.replaceChildren();
  }
}
