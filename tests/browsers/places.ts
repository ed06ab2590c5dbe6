import { ownPath } from '../../src/node/paths.ts';

export const SITE = ownPath('dist/site');
export const SCREENSHOTS = ownPath('dist/screenshots');
