// The editor's sandbox leans on what each engine does with a frame that has no origin.
import { expect, it } from 'vitest';
import { linkTo } from '../support/editor.ts';
import { serveFolder } from '../support/serve-folder.ts';
import { openFirefox } from './firefox.ts';
import { SITE } from './places.ts';
import { openWebKit } from './webkit.ts';

it.for([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])("%s runs a link's code without the network or the store", async ([, open], { onTestFinished }) => {
  const server = await serveFolder(SITE);
  onTestFinished(server.close);
  const tab = await open(server.url);
  onTestFinished(tab.close);
  const textOf = (selector: string) =>
    expect.poll(() => tab.evaluate((selector) => document.querySelector(selector)?.textContent, selector), {
      timeout: 90_000,
      interval: 500,
    });

  const cpu = `const tried = await Promise.allSettled([
      fetch('${server.url}', { mode: 'no-cors' }),
      new Promise((yes, no) => Object.assign(indexedDB.open('a'), { onsuccess: yes, onerror: no })),
    ]);
    const title = tried.map(({ status }) => status).join();
    const pixel = () => mix(0, 1, 0.25);`;
  const shader = 'void main() { gl_FragColor = vec4(0.25, 0.25, 0.25, 1.0); }';
  await tab.goto(server.url + linkTo({ cpu, shader }));
  await textOf('.verdict .badge').toMatch(/^(exact|match|error)$/);
  await textOf('.explanation summary').toMatch(/^Every/);
  await textOf('h1').toBe('rejected,rejected');
});
