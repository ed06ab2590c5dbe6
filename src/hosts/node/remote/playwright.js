import { createRequire } from 'node:module';

/**
 * Required, since to import it Node first searches megabytes of it for the names that it exports.
 * @returns {import('playwright-core').BrowserType}
 */
export const loadChromium = () => createRequire(import.meta.url)('playwright-core').chromium;
