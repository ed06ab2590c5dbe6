import { execFileSync } from 'node:child_process';
import puppeteer from 'puppeteer-core';

/** Firefox with a new profile. Whatever it asks of another host goes to the site's server, which refuses it. */
export function launchFirefox(siteUrl: string, prefs = {}) {
  const { hostname, port } = new URL(siteUrl);
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim(),
    // Headless, it has no WebGL2.
    headless: false,
    defaultViewport: { width: 1440, height: 900 },
    timeout: 120_000,
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': hostname,
      'network.proxy.http_port': Number(port),
      'network.proxy.ssl': hostname,
      'network.proxy.ssl_port': Number(port),
      'network.proxy.allow_bypass': false,
      'network.proxy.failover_direct': false,
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'dom.push.connection.enabled': false,
      'app.update.disabledForTesting': true,
      'app.normandy.enabled': false,
      'extensions.update.enabled': false,
      'media.gmp-manager.updateEnabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      'datareporting.healthreport.uploadEnabled': false,
      'toolkit.telemetry.enabled': false,
      ...prefs,
    },
  });
}

export async function openFirefox(siteUrl: string) {
  const browser = await launchFirefox(siteUrl);
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url: string) => page.goto(url),
    evaluate: (run, ...args) => page.evaluate(run, ...args),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
