// A worker cannot draw an SVG file, so the page does that first. As an <img>, one runs no script and fetches nothing.
import { strFromU8 } from 'fflate';
import { fromBase64 } from '../../common/base64.ts';
import { MAX_PAGE_SIDE } from '../../core/state/state.ts';
import type { Project, SvgPictures } from './project/code.ts';

const drawn = new WeakMap<Project, SvgPictures>();

/** Leaves out those that are broken or too large, which is a fault only if the sketch loads them. */
export async function svgPicturesOf(project: Project): Promise<SvgPictures> {
  const files = Object.entries(project.binaries).filter(([path]) => /\.svg$/i.test(path));
  if (!drawn.has(project)) {
    const results = await Promise.allSettled(files.map(([, base64]) => draw(base64)));
    drawn.set(project, new Map(results.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []))));
  }
  return drawn.get(project) as SvgPictures;
}

async function draw(base64: string): Promise<[string, Blob]> {
  const image = new Image();
  await new Promise((onload, onerror) =>
    Object.assign(image, { onload, onerror, src: `data:image/svg+xml;base64,${base64}` }),
  );
  if (Math.max(image.width, image.height) > MAX_PAGE_SIDE) throw new RangeError();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0);
  return [strFromU8(fromBase64(base64)), await canvas.convertToBlob()];
}
