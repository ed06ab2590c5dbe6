import { messageOf } from '../../src/problem.ts';
import { GPU_TILE } from '../../src/render/gpu/device.ts';
import type { Backend } from '../../src/render/painter.ts';
import { tilesOf } from '../../src/render/region.ts';
import type { Sketch } from '../catalogue.ts';
import { drawRegion } from './canvases.ts';
import type { Studio } from './model/studio.ts';

/** Something that a sketch's page can be saved as. */
export interface Save {
  label: string;
  /** Follows the sketch's id in the file's name. */
  ending: string;
  make(studio: Studio, sketch: Sketch): Promise<Blob>;
}

export const P5_PROJECT: Save = {
  label: 'p5.js project, as a zip',
  ending: '-p5.zip',
  make: async (studio, sketch) => (await import('./p5-project.ts')).zipProject(await sceneOf(studio), sketch),
};

export const SAVES: Save[] = [
  { label: 'PNG from the CPU', ending: '-cpu.png', make: (studio) => pngOf(studio, 'cpu') },
  { label: 'PNG from the GPU', ending: '-gpu.png', make: (studio) => pngOf(studio, 'gpu') },
  P5_PROJECT,
];

/** Long enough for the browser to have begun the download. */
const URL_LIFE_MS = 60_000;

export async function save({ label, ending, make }: Save, studio: Studio, sketch: Sketch): Promise<void> {
  try {
    const href = URL.createObjectURL(await studio.runtime.quiet.busy(() => make(studio, sketch)));
    Object.assign(document.createElement('a'), { href, download: sketch.id + ending }).click();
    setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
  } catch (error) {
    studio.settings.notice.value = { title: `Not saved: ${label}`, lines: [messageOf(error)] };
  }
}

const sceneOf = ({ runtime, settings }: Studio) =>
  runtime.engine.scene(settings.twins.value, settings.state.value);

/** Painted anew, since a pane may still be coarse or may move on meanwhile. */
async function pngOf(studio: Studio, backend: Backend): Promise<Blob> {
  const scene = await sceneOf(studio);
  const { state } = scene;
  const painter = studio.runtime.engine.painter(backend, scene);
  const canvas = document.createElement('canvas');
  for (const tile of tilesOf(state, GPU_TILE, GPU_TILE))
    drawRegion(canvas, state, tile, await painter.paint(tile));
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('The browser made no PNG of this size.')),
    ),
  );
}
