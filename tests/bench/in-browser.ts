import { createServer } from 'node:http';
import type { Browser } from 'playwright-core';
import { rolldown } from 'rolldown';
import { p5Offline } from '../../scripts/p5-plugins.js';
import { libraryTexts, p5Files } from '../../src/hosts/node/export-texts.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { attemptsFor, launchBrowser } from '../../src/hosts/node/remote/browser.ts';
import { virtualModule } from '../../src/hosts/site/virtual-modules.ts';

export async function bundleForBrowser(file: string) {
  const build = await rolldown({
    input: ownPath(file),
    plugins: [p5Offline(), virtualModule('library-texts', libraryTexts), virtualModule('p5-files', p5Files)],
    resolve: { alias: { diptych: ownPath('src/index.ts') } },
  });
  return (await build.generate({ codeSplitting: false })).output[0].code;
}

/**
 * Runs a module's default export in a real browser, and gives its result. `scripts` are more modules for it
 * to import, by path. It starts a browser unless one is `shared`, and DIPTYCH_TEST_DRIVER picks the driver.
 */
export async function inBrowser(
  file: string,
  argument?: unknown,
  scripts: Record<string, string> = {},
  shared?: Browser,
) {
  const served = { ...scripts, '/main.js': await bundleForBrowser(file) };
  const server = createServer(({ url }, response) => {
    // These two give the page a finer clock.
    response
      .setHeader('cross-origin-opener-policy', 'same-origin')
      .setHeader('cross-origin-embedder-policy', 'require-corp');
    response
      .setHeader('content-type', served[url] ? 'text/javascript; charset=utf-8' : 'text/html')
      .end(served[url] ?? '<!doctype html>');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const browser = shared ?? (await launchBrowser(attemptsFor(process.env.DIPTYCH_TEST_DRIVER ?? 'auto')[0]));
  const page = await browser.newPage();
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return await page.evaluate(
      `import('/main.js').then((main) => main.default(${JSON.stringify(argument)}))`,
    );
  } finally {
    await (shared ? page : browser).close();
    server.close();
  }
}
