import { existsSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { messageOf, Problem, unknownName } from '../../../common/problem.ts';
import type { DeviceInfo } from '../../../sides/shader/device.ts';
import { findBrowser } from './find-browser.js';
import { loadChromium } from './playwright.js';

export const DRIVERS = ['auto', 'hardware', 'swiftshader', 'llvmpipe'] as const;
export type Driver = (typeof DRIVERS)[number];

/** For the library, as for the command line, DIPTYCH_DRIVER stands in for a driver that is not named. */
export function defaultDriver(): Driver {
  const name = process.env.DIPTYCH_DRIVER || 'auto';
  const driver = DRIVERS.find((each) => each === name);
  if (!driver) throw unknownName('driver', name, DRIVERS);
  return driver;
}

const ANY_GPU = ['--enable-gpu', '--ignore-gpu-blocklist'];
const SWIFTSHADER = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
/** SwiftShader is reached through Vulkan's loader, which these would send to another driver. */
const OWN_VULKAN = { VK_DRIVER_FILES: undefined, VK_ICD_FILENAMES: undefined };
const EGL = [...ANY_GPU, '--use-gl=angle', '--use-angle=gl-egl'];
const VULKAN = [...ANY_GPU, '--use-gl=angle', '--use-angle=vulkan'];

/** One way to start the browser, and whether the renderer that it gives is the one asked for. */
export interface Attempt {
  flags: string[];
  env?: Record<string, string | undefined>;
  accepts(info: DeviceInfo): boolean;
}

/** The ways to reach a driver, best first. Headless Linux finds a GPU only when told the interface. */
export function attemptsFor(driver: Driver, platform = process.platform): Attempt[] {
  const isReal = ({ software }: DeviceInfo) => !software;
  const isNamed = ({ renderer }: DeviceInfo) => renderer.toLowerCase().includes(driver);
  const hardware = (platform === 'linux' ? [EGL, VULKAN] : [ANY_GPU]).map((flags) => ({
    flags,
    accepts: isReal,
  }));
  switch (driver) {
    case 'hardware':
      return hardware;
    case 'swiftshader':
      return [{ flags: SWIFTSHADER, env: OWN_VULKAN, accepts: isNamed }];
    case 'llvmpipe':
      return [
        { flags: EGL, env: { LIBGL_ALWAYS_SOFTWARE: '1', GALLIUM_DRIVER: 'llvmpipe' }, accepts: isNamed },
      ];
    case 'auto':
      return [
        ...(platform !== 'linux' || hasGpuDevice() ? hardware : []),
        { flags: SWIFTSHADER, env: OWN_VULKAN, accepts: () => true },
      ];
  }
}

// A later --disable-features replaces Playwright's, so those of its list that stop requests are here too.
const UNUSED_FEATURES = [
  ...[
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'WebUIOmniboxFullPopup',
    'InitialWebUI',
    'WebUIReloadButton',
  ],
  ...['PreloadTopChromeWebUI', 'SpareRendererForSitePerProcess', 'LensOverlay', 'MediaRouter', 'AimEnabled'],
  ...['OptimizationHints', 'NetworkTimeServiceQuerying', 'PreconnectToSearch', 'msForceBrowserSignIn'],
  'msEdgeUpdateLaunchServicesPreferredVersion',
];

/** For a page that nobody looks at. Half of a headless browser's start goes on its toolbar, and on compiling shaders to draw it. */
export function unseen<Way extends Pick<Attempt, 'flags'>>(attempt: Way): Way {
  const compositing =
    attempt.flags === SWIFTSHADER ? ['--disable-gpu-compositing', '--disable-gpu-rasterization'] : [];
  return {
    ...attempt,
    flags: [...attempt.flags, `--disable-features=${UNUSED_FEATURES.join()}`, ...compositing],
  };
}

/** Spares a Linux machine with no GPU two launches in vain. */
function hasGpuDevice(): boolean {
  return ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'].some(existsSync);
}

export async function launchBrowser({ flags, env }: Pick<Attempt, 'flags' | 'env'>): Promise<Browser> {
  const executablePath = await findBrowser();
  if (!executablePath) {
    throw new Problem(
      'browser',
      'No Chrome, Chromium or Edge was found. Install one, or set DIPTYCH_BROWSER to the path of one.',
    );
  }
  const chromium = loadChromium();
  try {
    // After a few lost contexts Chromium would refuse the page any more.
    const patient = ['--disable-domain-blocking-for-3d-apis', '--disable-gpu-process-crash-limit'];
    // Its watchdog would end a slow draw sooner than our own limit does, and without saying why.
    const args = [...flags, ...patient, '--disable-gpu-watchdog'];
    return await chromium.launch({ executablePath, args, env: { ...process.env, ...env } });
  } catch (error) {
    throw new Problem(
      'browser',
      `The browser ${executablePath} did not start. ${messageOf(error).split('\n')[0]}`,
    );
  }
}
