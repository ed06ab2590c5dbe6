// What exports need a browser for. Each has a headless one of its own.
import { readFileSync } from 'node:fs';
import type { Size } from '../../../core/state/state.ts';
import type { ExportCalls } from '../../../tools/export/page.ts';
import type { Encoder, VideoSettings } from '../../../tools/export/shared/supplies.ts';
import { ownPath } from '../files/paths.ts';
import { launchBrowser, unseen } from './browser.ts';
import { callerOf } from './call-page.ts';
import { PageServer } from './page-server.ts';

/** The gallery's, since a server may have none. */
const TYPEFACE = '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';

async function openPage() {
  const browser = await launchBrowser(unseen({ flags: ['--disable-gpu'] }));
  const server = await PageServer.start('export-page.js');
  const close = async () => {
    await browser.close();
    server.close();
  };
  const closeAndThrow = async (error: unknown) => {
    await close();
    throw error;
  };
  const page = await browser.newPage().catch(closeAndThrow);
  await page.goto(server.url).catch(closeAndThrow);
  return { server, call: callerOf<ExportCalls>(page), close, closeAndThrow };
}

export async function openRemoteEncoder(settings: VideoSettings): Promise<Encoder> {
  const { server, call, close, closeAndThrow } = await openPage();
  await call('open', settings).catch(closeAndThrow);
  return {
    async add(frame) {
      await server.offer(frame, (path) => call('add', path, frame.length));
    },
    async finish() {
      const video = new Uint8Array(await call('finish'));
      await server.receive(video, (path) => call('post', path));
      return video;
    },
    close,
  };
}

export async function drawRemoteLabels(texts: string[], box: Size): Promise<Uint8Array> {
  const { server, call, close } = await openPage();
  try {
    const typeface = readFileSync(ownPath('dist/vendor', TYPEFACE));
    await server.offer(typeface, (path) => call('addTypeface', path));
    const ink = new Uint8Array(box.width * box.height * texts.length);
    await server.receive(ink, (path) => call('postLabels', texts, box, path));
    return ink;
  } finally {
    await close();
  }
}
