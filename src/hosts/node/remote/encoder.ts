import type { Encoder, VideoSettings } from '../../../tools/export/shared/supplies.ts';
import type { EncoderCalls } from '../../../tools/export/video/page.ts';
import { launchBrowser } from './browser.ts';
import { callerOf } from './call-page.ts';
import { PageServer } from './page-server.ts';

/** A video encoder in a headless browser of its own. */
export async function openRemoteEncoder(settings: VideoSettings): Promise<Encoder> {
  const browser = await launchBrowser({ flags: ['--disable-gpu'] });
  const server = await PageServer.start('video-page.js');
  const close = async () => {
    await browser.close();
    server.close();
  };
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    const call = callerOf<EncoderCalls>(page);
    await call('open', settings);
    return {
      async add(frame) {
        await server.offer(frame, (path) => call('add', path));
      },
      async finish() {
        const video = new Uint8Array(await call('finish'));
        await server.receive(video, (path) => call('post', path));
        return video;
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
