// The page through which Node reaches a video encoder.

import { answerCalls, postBytes } from '../../../sides/workers/page-calls.ts';
import type { Encoder, VideoSettings } from '../shared/supplies.ts';
import { openEncoder } from './encoder.ts';

let encoder: Encoder;
let video: Uint8Array<ArrayBuffer>;

const encoderCalls = {
  async open(settings: VideoSettings): Promise<void> {
    encoder = await openEncoder(settings);
  },
  add: async (url: string) => encoder.add(new Uint8Array(await (await fetch(url)).arrayBuffer())),
  async finish(): Promise<number> {
    video = await encoder.finish();
    return video.length;
  },
  post: (url: string) => postBytes(url, video),
};

export type EncoderCalls = typeof encoderCalls;

answerCalls(encoderCalls);
