import { ownPath } from '../../src/hosts/node/files/paths.ts';

export const SITE = ownPath('dist/site');
export const SCREENSHOTS = ownPath('dist/screenshots');
