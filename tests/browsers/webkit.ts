import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK's MiniBrowser, through WebDriver. Whatever it asks of another host goes to the site's server. */
export async function openWebKit(siteUrl: string) {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { stdio: 'ignore' });
  const send = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };

  try {
    await vi.waitFor(() => send('GET', '/status'), 30_000);
    const { host, hostname } = new URL(siteUrl);
    const proxy = { proxyType: 'manual', httpProxy: host, sslProxy: host, noProxy: [hostname] };
    const { sessionId, capabilities } = await send('POST', '/session', {
      capabilities: { alwaysMatch: { proxy, timeouts: { script: 120_000 } } },
    });
    const session = `/session/${sessionId}`;
    await send('POST', `${session}/window/rect`, { width: 1440, height: 950 });
    return {
      version: `WebKitGTK/${capabilities.browserVersion}`,
      goto: (url: string) => send('POST', `${session}/url`, { url }),
      evaluate: (run, ...args) =>
        send('POST', `${session}/execute/sync`, { script: `return (${run})(...arguments)`, args }),
      screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
      close: () => send('DELETE', session).finally(() => driver.kill()),
    };
  } catch (error) {
    driver.kill();
    throw error;
  }
}
