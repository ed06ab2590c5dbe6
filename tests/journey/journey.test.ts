import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { diptych } from '../support/cli.ts';
import { folderWith } from '../support/files.ts';
import { serveFolder } from '../support/serve-folder.ts';
import { useVisits } from '../support/site.ts';
import { journeyIn, SKETCHBOOK } from './steps.ts';

let server: Awaited<ReturnType<typeof serveFolder>>;
const visit = useVisits(() => server.url, { isWholeBrowser: true });

it("takes a learner's whole journey, on the built site", { timeout: 400_000 }, async () => {
  const cwd = folderWith(SKETCHBOOK);
  expect(await diptych(['build'], { cwd })).toMatchObject({ status: 0 });
  server = await serveFolder(join(cwd, 'site'));
  onTestFinished(() => server.close());

  const steps = journeyIn({
    freshProfile: (url = server.url) => visit(url.replace(server.url, ''), { serviceWorkers: 'allow' }),
    async setOnline(isOnline) {
      if (isOnline) server = await serveFolder(join(cwd, 'site'), Number(new URL(server.url).port));
      else server.close();
    },
    async download(page, action) {
      const [file] = await Promise.all([page.waitForEvent('download'), action()]);
      return readFileSync(await file.path());
    },
  });
  for (const [name, step] of Object.entries(steps)) {
    await step().catch((cause) => Promise.reject(new Error(`The step "${name}" failed.`, { cause })));
  }
});
