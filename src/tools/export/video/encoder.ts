// The browser's own encoder. Node reaches this file through a page.

import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';
import { Problem } from '../../../common/problem.ts';
import { formatSize } from '../../../core/state/state.ts';
import type { Encoder, VideoSettings } from '../shared/supplies.ts';

/** H.264 plays everywhere, but takes only even sizes, and not every browser has it. */
const CODECS = { mp4: ['avc', 'vp9', 'av1'], webm: ['vp9', 'vp8', 'av1'] } as const;

export async function openEncoder(settings: VideoSettings): Promise<Encoder> {
  const { container, width, height, fps, bitrate } = settings;
  if (!isSecureContext)
    throw new Problem(
      'export',
      'Browsers encode video only on a page that comes by HTTPS or from localhost.',
    );
  const codec = await getFirstEncodableVideoCodec([...CODECS[container]], { width, height, bitrate });
  if (!codec)
    throw new Problem('export', `This browser cannot encode ${container} video at ${formatSize(settings)}.`);

  const target = new BufferTarget();
  const format = container === 'mp4' ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target });
  // Only in this mode may an encoder never drop a frame.
  const source = new VideoSampleSource({ codec, bitrate, latencyMode: 'quality' });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();

  let count = 0;
  return {
    async add(frame) {
      const timing = { timestamp: count++ / fps, duration: 1 / fps };
      const sample = new VideoSample(frame, {
        format: 'RGBX',
        codedWidth: width,
        codedHeight: height,
        ...timing,
      });
      await source.add(sample).finally(() => sample.close());
    },
    async finish() {
      await output.finalize();
      return new Uint8Array(target.buffer ?? new ArrayBuffer(0));
    },
    async close() {
      if (output.state === 'started') await output.cancel();
    },
  };
}
