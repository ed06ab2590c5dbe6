import { messageOf, Problem } from '../../../common/problem.ts';
import type { Encoder, VideoSettings } from '../../../tools/export/video/encoder.ts';
import type { EncoderCalls } from '../../../tools/export/video/page.ts';
import { launchBrowser } from './browser.ts';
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
    const call = (name: keyof EncoderCalls, argument?: unknown) =>
      page.evaluate(`encoderCalls.${name}(${JSON.stringify(argument)})`).catch((error) => {
        // The first line, without the prefixes that it gained on its way out of the page.
        throw new Problem(
          'export',
          messageOf(error)
            .split('\n')[0]
            .replace(/^([\w.$]+: )+/, ''),
        );
      });
    await call('open', settings);
    return {
      async add(frame) {
        await server.offer(frame, (path) => call('add', path));
      },
      async finish() {
        const video = new Uint8Array(Number(await call('finish')));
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
