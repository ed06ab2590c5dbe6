// The page through which Node reaches a video encoder, and has text set.

import type { Size } from '../../core/state/state.ts';
import { answerCalls, postBytes } from '../../sides/workers/page-calls.ts';
import type { Encoder, VideoSettings } from './shared/supplies.ts';
import { drawLabels, TYPEFACE } from './sheet/labels.ts';
import { openEncoder } from './video/encoder.ts';

let encoder: Encoder;
let video: Uint8Array<ArrayBuffer>;

const bytesAt = async (url: string) => new Uint8Array(await (await fetch(url)).arrayBuffer());

const exportCalls = {
  async open(settings: VideoSettings): Promise<void> {
    encoder = await openEncoder(settings);
  },
  add: async (url: string) => encoder.add(await bytesAt(url)),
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
