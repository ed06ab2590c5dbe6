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

/** By the browser's own decoder. Durations are in milliseconds. */
async function decodeGif(data: Uint8Array) {
  const decoder = new ImageDecoder({ data, type: 'image/gif' });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const frames = [];
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const [width, height] = [image.displayWidth, image.displayHeight];
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    frames.push({
      duration: image.duration / 1000,
      pixels: context.getImageData(0, 0, width, height).data.join(),
    });
  }
  return { repetitionCount, frames };
}

const decode = (bytes: Uint8Array) =>
  (String.fromCharCode(...bytes.slice(0, 3)) === 'GIF' ? decodeGif : decodeVideo)(bytes);

export default (videos: number[][]) => Promise.all(videos.map((bytes) => decode(new Uint8Array(bytes))));
