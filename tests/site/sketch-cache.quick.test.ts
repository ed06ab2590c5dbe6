import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SketchCache } from '../../src/hosts/site/sketch-cache.ts';
import { folderWith } from '../support/files.ts';

const SHADER = 'void main() { gl_FragColor = vec4(1.0); }';

it('searches the sketchbook for a list, and not again for each file that a page asks for', async () => {
  const root = folderWith({ 'shaders/first.frag': SHADER });
  const cache = new SketchCache(root, folderWith());
  const latestIds = async () => (await cache.latest()).map(({ entry }) => entry.id);
  expect(await latestIds()).toEqual(['first']);

  writeFileSync(join(root, 'shaders/second.frag'), SHADER);
  expect(await latestIds()).toEqual(['first']);
  await cache.all();
  expect(await latestIds()).toEqual(['first', 'second']);
  await cache.close();
});
