import { hasBuffers } from '../../../src/core/buffers.ts';
import { type Painter, paintTiles } from '../../../src/core/painter.ts';
import { crop, partOf, paste, type Region, toBytes, valuesFor, wholeOf } from '../../../src/core/region.ts';
import type { Scene } from '../../../src/core/scene.ts';
import { asShown } from '../../../src/core/shown.ts';
import type { Side } from '../../../src/core/side.ts';
import type { Size } from '../../../src/core/state/state.ts';
import { clamp } from '../../../src/library/built-ins.ts';
import type { PaneCanvas } from '../canvas/pane-canvas.ts';

/** A first look should take about this long, whatever the sketch and the device. */
const PREVIEW_MS = 40;
const FEWEST_SAMPLES = 64 * 64;
const MOST_SAMPLES = 1024 * 1024;

export interface Preview {
  spacing: number;
  values: Float32Array;
}

/** Samples spread over the whole picture. */
export const coarse = ({ width, height }: Size, spacing: number): Region => ({
  ...wholeOf({ width: Math.ceil(width / spacing), height: Math.ceil(height / spacing) }),
  spacing,
});

/** Fills a pane from the CPU: coarsely at once, and then tile by tile. */
export class ProgressivePane {
  readonly #canvas: PaneCanvas;
  #samples = 4 * FEWEST_SAMPLES;

  constructor(canvas: PaneCanvas) {
    this.#canvas = canvas;
  }

  async preview(scene: Scene, side: Side, signal: AbortSignal): Promise<Preview> {
    const { state } = scene;
    // A canvas is drawn whole, however little of it is asked for.
    const samples = side.canvas ? MOST_SAMPLES : this.#samples;
    const spacing = Math.ceil(Math.sqrt((state.width * state.height) / samples));
    const region = coarse(state, spacing);

    // Stepping costs the same however coarse the picture, so it is left out of the reckoning.
    if (hasBuffers(scene)) await side.buffers?.(scene, signal);
    const start = performance.now();
    const values = await asShown(scene, side).paint(region, signal);
    const perMs = (region.width * region.height) / (performance.now() - start);
    this.#samples = clamp(perMs * PREVIEW_MS, FEWEST_SAMPLES, MOST_SAMPLES);

    this.#canvas.preview(state, region, values);
    return { spacing, values };
  }

  /** A painter that draws all that it paints, so that the pane and the verdict share one frame. */
  painter(scene: Scene, side: Side, preview: Preview): Painter {
    const painter = asShown(scene, side);
    const paint = async (region: Region, signal?: AbortSignal) => {
      if (preview.spacing === 1) return crop(preview.values, scene.state.width, region);
      const values = valuesFor(region);
      const onTile = (tile: Region, part: Float32Array) => {
        paste(values, region.width, tile, part);
        this.#canvas.add(scene.state, partOf(region, tile), toBytes(part, tile));
      };
      await paintTiles(painter, region, onTile, signal);
      return values;
    };
    return { paint, sample: painter.sample?.bind(painter) };
  }

  /** Finishes the pane where there is nothing to compare it with. */
  async paintAlone(scene: Scene, side: Side, signal: AbortSignal): Promise<void> {
    const draw = (tile: Region, part: Float32Array) =>
      this.#canvas.add(scene.state, tile, toBytes(part, tile));
    // Tiles of a check that was cut short would be counted twice.
    this.#canvas.drop();
    await paintTiles(asShown(scene, side), wholeOf(scene.state), draw, signal);
    this.#canvas.flush();
  }
}
