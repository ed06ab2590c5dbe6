// Runs in a browser.
import { ALL_FORMATS, BufferSource, CanvasSink, Input } from 'mediabunny';

/** Each frame's time, and the colour in the middle of each quarter, from the top left. */
export async function decodeVideo(bytes: Uint8Array) {
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const track = await input.getPrimaryVideoTrack();
  const frames = [];
  for await (const { canvas, timestamp } of new CanvasSink(track).canvases()) {
    const at = (x, y) => [
      ...canvas.getContext('2d').getImageData(x * canvas.width, y * canvas.height, 1, 1).data,
    ];
    frames.push({ timestamp, quarters: [at(0.25, 0.25), at(0.75, 0.25), at(0.25, 0.75), at(0.75, 0.75)] });
  }
  const size = [track.displayWidth, track.displayHeight];
  return { format: (await input.getFormat()).name, codec: track.codec, size, frames };
}

export default (videos: number[][]) => Promise.all(videos.map((bytes) => decodeVideo(new Uint8Array(bytes))));
