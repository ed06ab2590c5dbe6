// The page through which Node reaches a video encoder, and has text set.

import type { Size } from '../../core/state/state.ts';
import { answerCalls, postBytes } from '../../sides/workers/page-calls.ts';
import type { Encoder, VideoSettings } from './shared/supplies.ts';
import { drawLabels, TYPEFACE } from './sheet/labels.ts';
import { openEncoder } from './video/encoder.ts';

let encoder: Encoder;
let video: Uint8Array<ArrayBuffer>;

/** Its memory serves one frame after another, which halves the cost of fetching them. */
let frame = new Uint8Array(0);

async function readInto({ buffer, length }: Uint8Array<ArrayBuffer>, url: string) {
  const reader = ((await fetch(url)).body as ReadableStream).getReader({ mode: 'byob' });
  for (let filled = 0; filled < length; ) {
    const { value, done } = await reader.read(new Uint8Array(buffer, filled));
    if (done) throw new Error('A frame was cut short.');
    buffer = value.buffer;
    filled += value.length;
  }
  return new Uint8Array(buffer);
}

const bytesAt = async (url: string) => new Uint8Array(await (await fetch(url)).arrayBuffer());

const exportCalls = {
  async open(settings: VideoSettings): Promise<void> {
    encoder = await openEncoder(settings);
  },
  async add(url: string, length: number): Promise<void> {
    frame = await readInto(frame.length === length ? frame : new Uint8Array(length), url);
    await encoder.add(frame);
  },
  async finish(): Promise<number> {
    video = await encoder.finish();
    return video.length;
  },
  post: (url: string) => postBytes(url, video),

  async addTypeface(url: string): Promise<void> {
    document.fonts.add(new FontFace(TYPEFACE, await bytesAt(url), { weight: '100 900' }));
  },
  postLabels: async (texts: string[], box: Size, url: string) => postBytes(url, await drawLabels(texts, box)),
};

export type ExportCalls = typeof exportCalls;

answerCalls(exportCalls);
