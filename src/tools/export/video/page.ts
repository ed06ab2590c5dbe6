// The page through which Node reaches a video encoder. Bytes go by HTTP, as the GPU page's do.
import { type Encoder, openEncoder, type VideoSettings } from './encoder.ts';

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
  async post(url: string): Promise<void> {
    await fetch(url, { method: 'POST', body: new Blob([video]) });
  },
};

export type EncoderCalls = typeof encoderCalls;

Object.assign(globalThis, { encoderCalls });
