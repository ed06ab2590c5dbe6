import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { toBytes, wholeOf } from '../../src/core/region.ts';
import { sketchTexts } from '../../src/hosts/node/export-texts.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { readRecipe } from '../../src/tools/drafts/recipe.ts';
import { bundleForBrowser, inBrowser } from '../bench/in-browser.ts';
import { sharedBrowser } from '../support/browser.ts';
import { codeOf, painterOf } from '../support/painter.ts';
import { sceneOf, useSession } from '../support/session.ts';
import { unzipped } from './jobs.ts';

const session = useSession();

test('a page makes every format, and can stop a long one', async () => {
  const scene = await sceneOf(session, 'fbm', { size: '64x48', seed: '5' });
  const code = { cpu: '// édité', shader: '' };
  const job = {
    twins: codeOf(scene.pair),
    state: scene.state,
    code,
    texts: sketchTexts(ownPath('sketches/fbm.ts')),
  };
  const worker = { '/worker.js': await bundleForBrowser('gallery/runtime/worker.ts') };
  const { files, stopped } = await inBrowser(
    'tests/export/every-button.ts',
    job,
    worker,
    await sharedBrowser(),
  );
  const file = (name) => Buffer.from(files[name], 'base64');

  const wanted = toBytes(await painterOf(session, 'gpu', scene).paint(wholeOf(scene.state)), scene.state);
  expect([...decode(file('fbm.png'), { checkCrc: true }).data]).toEqual([...wanted]);
  expect(readRecipe(file('fbm.png'))).toMatchObject({ id: 'fbm', choices: { seed: '5' }, code });
  expect(decode(file('fbm-heightmap.png'))).toMatchObject({ width: 64, depth: 16, channels: 1 });
  expect(file('fbm.mp4').toString('latin1', 4, 8)).toBe('ftyp');
  expect(file('fbm.pfm')).toHaveLength('PF\n64 48\n-1.0\n'.length + 64 * 48 * 12);
  const frames = Object.values(await unzipped(file('fbm-frames.zip')));
  expect([frames.length, ...decode(frames[0]).data]).toEqual([3, ...wanted]);
  expect(decode(file('fbm-sheet.png'))).toMatchObject({ width: 8 + 4 * 72, height: 3 * 80 });
  const project = unzipSync(file('fbm-p5.zip'));
  expect(strFromU8(project['fbm-p5/library.js'])).toContain('function planOctaves');
  expect(strFromU8(project['fbm-p5/p5.min.js'])).toMatch(/^\/\*! p5\.js/);
  expect(String(file('fbm-shadertoy.glsl'))).toContain('void mainImage');
  expect(Object.keys(unzipSync(file('fbm-qt.zip')))).toEqual([
    'fbm-qt/FbmSketch.qml',
    'fbm-qt/fbm.frag',
    'fbm-qt/fbm.vert',
  ]);
  expect(stopped).toBe('AbortError');
});
