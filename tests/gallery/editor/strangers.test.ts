import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { becomes, drop, linkTo, remarksOn, write } from '../../support/editor.ts';
import { eventually } from '../../support/site.ts';
import { useGallery } from '../sketchbook.ts';
import { GREY } from './code.ts';

const visit = useGallery({ isHidden: true, isWholeBrowser: true });

/** A server that would welcome any origin, and notes who came. */
async function listener() {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    response.writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' }).end();
  }).on('upgrade', (request, socket) => {
    paths.push(request.url);
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { paths, url: `http://127.0.0.1:${server.address().port}` };
}

/** Code that makes each attempt, and takes the names of those that worked as its title. */
const trying = (attempts: Record<string, string>) => `
const ends = (target, event) => new Promise((yes, no) => { target['on' + event] = yes; target.onerror = no; });
const attempts = { ${Object.entries(attempts).map(([name, code]) => `${name}: async () => { ${code} }`)} };
const worked = await Promise.all(Object.entries(attempts).map(([name, run]) => run().then(() => name, () => [])));
const title = 'Worked: ' + worked.flat().join();
${GREY.cpu}`;

it("keeps a link's code from the network", async () => {
  const { url, paths } = await listener();
  const nested = JSON.stringify(`fetch('${url}/nested').then(() => postMessage(1), () => reportError(1))`);
  const cpu = trying({
    nothing: '',
    fetch: `await fetch('${url}/fetch', { mode: 'no-cors' })`,
    xhr: `const r = new XMLHttpRequest(); r.open('GET', '${url}/xhr'); r.send(); await ends(r, 'load')`,
    module: `await import('${url}/module')`,
    script: `importScripts('${url}/script')`,
    socket: `await ends(new WebSocket('${url.replace('http', 'ws')}/socket'), 'open')`,
    events: `await ends(new EventSource('${url}/events'), 'open')`,
    font: `await new FontFace('a', 'url(${url}/font)').load()`,
    worker: `const w = new Worker(URL.createObjectURL(new Blob([${nested}])));
        await new Promise((yes, no) => { w.onmessage = yes; w.onerror = (e) => { e.preventDefault(); no(); }; })`,
  });
  const page = await visit('');
  // The server is the witness here. The page itself can reach it, so only the sandbox keeps the code away.
  await page.removeAllListeners('request');
  await page.evaluate((url) => fetch(`${url}/page`).then(() => {}), url);
  await page.goto(page.url() + linkTo({ cpu }));
  await becomes(page, 'not ported yet');
  expect([await page.locator('h1').innerText(), paths]).toEqual(['Worked: nothing', ['/page']]);
});

it("keeps a link's code from the page, the drafts and the code that was open before", async () => {
  const page = await visit(linkTo(GREY));
  await write(page, 'sketch.ts', `self.secret = 'kept';\nconst title = 'Mine';\n${GREY.cpu}`);
  await eventually(() => page.title()).toContain('Mine');
  await page.evaluate(() => {
    window.heard = [];
    window.channel = new BroadcastChannel('page');
    window.channel.onmessage = window.onmessage = ({ data }) => window.heard.push(data);
  });
  const cpu = trying({
    messages: `postMessage('hello'); new BroadcastChannel('page').postMessage('hello')`,
    document: 'document.title',
    parent: 'parent.location',
    store: 'localStorage.length',
    database: `await ends(indexedDB.open('a'), 'success')`,
    cache: 'await caches.keys()',
    files: 'await navigator.storage.getDirectory()',
    earlier: 'secret',
  });
  await page.goto(page.url().replace(/#.*/, linkTo({ cpu })));
  await eventually(() => page.locator('h1').innerText()).toBe('Worked: messages');
  await becomes(page, 'not ported yet');
  expect([await page.evaluate(() => window.heard), await page.locator('iframe').count()]).toEqual([[], 1]);
});

it("keeps a stranger's titles, names and errors as text", async () => {
  const markup = '<img src=x class=planted>';
  const cpu = `const m = '${markup}', title = m, summary = m, presets = { [m]: {} };
      const params = { a: { type: 'choice', options: [m], default: m, about: m } };
      const stages = { [m]: { about: m, range: [0, 1] } };
      function pixel() { throw new Error(m); }`;
  const page = await visit(linkTo({ cpu }, { title: markup, query: `${markup}=1&panel=twins` }));
  const planted = () => page.locator('.planted').count();
  await remarksOn(page, 'cpu').toContain(markup);
  await page.locator('.code').first().waitFor();
  expect([await page.locator('h1').innerText(), await planted()]).toEqual([markup, 0]);

  await write(page, 'shader.frag', '//');
  await page.getByRole('link', { name: 'all sketches' }).click();
  await page.getByRole('searchbox').waitFor();
  await drop(page, { [`${markup}.png`]: 'no picture' });
  await page.locator('.notice').waitFor();
  expect([await page.locator('.drafts strong').innerText(), await planted()]).toEqual([markup, 0]);
});

it('says why a link cannot be opened', async () => {
  const page = await visit(linkTo(GREY).slice(0, 60));
  expect(await page.getByRole('alert').innerText()).toContain('This link is damaged');
});
