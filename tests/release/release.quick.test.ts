// What people stored with the first release opens whole, and paints the same picture.
// tests/gallery/editor/keeping.test.ts opens its drafts in the page.

import { readdirSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { toBytes } from '../../src/core/region.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { applyChoices } from '../../src/core/state/choices.ts';
import { formatLink, parseLink } from '../../src/core/state/query.ts';
import { VIEW_PARAMS } from '../../src/core/state/view.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import * as library from '../../src/index.ts';
import { parseFile } from '../../src/tools/drafts/file.ts';
import { readRecipe } from '../../src/tools/drafts/recipe.ts';
import { unpackDraft } from '../../src/tools/drafts/share-link.ts';
import { painterOf } from '../support/painter.ts';
import { largestGap } from '../support/picture.ts';
import { useSession } from '../support/session.ts';
import { fixture, STORED } from './fixtures.ts';
import { BACKENDS, pointsIn, SIDE } from './samples.js';

const session = useSession();

describe.each(Object.entries(STORED.sketches))('%s', (id, links) => {
  const picture = fixture(`sketches/${id}.png`);

  test('opens its links and its recipe whole, and has the same presets', async () => {
    const { info } = await session.load(id);
    for (const { query, preset } of links) {
      const { ignored, ...link } = parseLink(info, VIEW_PARAMS, query);
      expect([ignored, formatLink(info, VIEW_PARAMS, link)]).toEqual([[], query]);
      if (preset) expect(applyChoices(info, { preset }), preset).toEqual(link.state);
    }
    const recipe = readRecipe(picture);
    const { state } = parseLink(info, VIEW_PARAMS, links.at(-1).query);
    expect([recipe.id, applyChoices(info, recipe.choices)]).toEqual([id, state]);
  });

  test('paints the same pictures, by its loop and by its shader', async () => {
    const twins = await session.load(id);
    const { data } = decode(picture);
    let at = 0;
    for (const { query } of links) {
      const { state } = parseLink(twins.info, VIEW_PARAMS, query);
      const scene = await prepareScene(twins, state);
      for (const backend of BACKENDS) {
        const values = await painterOf(session, backend, scene).sample(pointsIn(state));
        const bytes = toBytes(values, { width: SIDE, height: SIDE });
        // One step, since JavaScript leaves the last digit of a sine to the engine, and that may tip a byte.
        expect(largestGap(bytes, data.subarray(at, at + bytes.length)), `${backend}, ${query}`).toBeLessThan(
          2,
        );
        at += bytes.length;
      }
    }
    expect(at).toBe(data.length);
  });
});

test('a draft is the same from its link, its file and its picture', () => {
  const file = String(fixture('drafts.diptych.json'));
  const drafts = JSON.parse(file).drafts.map(({ version: _, ...draft }) => draft);
  expect(parseFile(file)).toEqual({ drafts: drafts.map((draft) => ({ draft })), faults: [] });
  expect(STORED.drafts.map(({ link }) => unpackDraft(link.replace('#/link/', '')))).toEqual(drafts);
  expect(STORED.drafts.map(({ name }) => readRecipe(fixture(`drafts/${name}.png`)).code)).toEqual(
    drafts.map(({ code }) => code),
  );
});

test('every name and file that stored code could take from the library is still there', () => {
  expect(Object.keys(library)).toEqual(expect.arrayContaining(STORED.library));
  expect(readdirSync(ownPath('shaders/lib'))).toEqual(expect.arrayContaining(STORED.includes));
});
