import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chunk, SIGNATURE } from '../../src/common/png-chunks.ts';
import { readDraft } from '../../src/tools/drafts/draft.ts';
import { readDropped } from '../../src/tools/drafts/dropped.ts';
import { formatFile, parseFile } from '../../src/tools/drafts/file.ts';
import { recipeChunk } from '../../src/tools/drafts/recipe.ts';
import { packDraft, unpackDraft } from '../../src/tools/drafts/share-link.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/version-1.${name}`, import.meta.url), 'utf8');
const wordOf = (content) => deflateSync(JSON.stringify(content)).toString('base64url');
const DRAFT = { title: 'A', code: { cpu: 'one', shader: 'two' }, query: '' };

it('opens the link, the file and the stored draft of version 1', () => {
  const all = [
    unpackDraft(fixture('link.txt').trim().replace('#/link/', '')),
    parseFile(fixture('diptych.json')).drafts[0].draft,
    readDraft(JSON.parse(JSON.parse(fixture('store.json'))['diptych:draft:kept']), 'draft'),
  ];
  const code = { cpu: expect.stringContaining('return u.grey;'), shader: expect.stringContaining('u_grey') };
  expect(all).toEqual(Array(3).fill({ title: 'Grau für alle', code, query: 'v=1&size=8x8&u.grey=0.2' }));
});

it('carries any text through a link and a file', () => {
  const text = fc.string({ unit: 'binary', maxLength: 50 });
  const code = fc.record({ cpu: text, shader: text, step: text }, { requiredKeys: ['cpu', 'shader'] });
  fc.assert(
    fc.property(fc.record({ title: text, code, query: text }), (draft) => {
      expect(packDraft(draft)).toMatch(/^[\w-]+$/);
      expect([
        unpackDraft(`${packDraft(draft)}).`),
        parseFile(formatFile([{ draft }])).drafts[0].draft,
      ]).toEqual([draft, draft]);
    }),
    { seed: 1 },
  );
});

describe('a link', () => {
  it.each([
    ['cut short', packDraft(DRAFT).slice(0, 30), /damaged.*cut a long link short/],
    ['empty', '', /damaged/],
    ['from a later release', wordOf({ ...DRAFT, version: 2 }), /format 2, from a later Diptych/],
    ['without a version', wordOf(DRAFT), /its version cannot be read/],
    ['without code', wordOf({ ...DRAFT, version: 1, code: 7 }), /its code cannot be read/],
    ['past the limit once unpacked', wordOf('x'.repeat(30e6)), /may carry 1 MB/],
  ])('is refused if it is %s', (_, word, message) => {
    expect(() => unpackDraft(word)).toThrow(message);
  });

  it('is never made larger than it can be read', () => {
    expect(() => packDraft({ ...DRAFT, query: 'x'.repeat(2 ** 20) })).toThrow(/may carry 1 MB/);
  });
});

describe('a dropped file', () => {
  const read = (name, ...parts) => readDropped(new File(parts, name));

  it('is read as people save it', async () => {
    expect(await read('A.JSON', '\ufeff', formatFile([{ draft: DRAFT }]))).toEqual({
      kind: 'drafts',
      drafts: [{ draft: DRAFT }],
      faults: [],
    });
    expect(await read('Life.step.frag', '\ufeffa\r\nb')).toEqual({
      kind: 'code',
      title: 'Life',
      part: 'step',
      text: 'a\nb',
    });
    expect(await read('loop.js', 'a')).toMatchObject({ part: 'cpu' });
  });

  it('brings a print back in the same shape, at a size that a page can hold', async () => {
    const recipe = recipeChunk({
      id: 'a',
      choices: { size: '9000x6000', set: { gain: '2' } },
      code: DRAFT.code,
    });
    expect(await read('a.png', SIGNATURE, recipe, chunk('IEND'))).toEqual({
      kind: 'picture',
      id: 'a',
      code: DRAFT.code,
      query: 'v=1&size=3000x2000&u.gain=2',
    });
  });

  it.each([
    ['a.json', '{"drafts": [', /not whole JSON/],
    ['a.json', 'null', /holds no drafts/],
    ['a.pdf', '%PDF\0', /not UTF-8 text/],
    ['a.frag', ' '.repeat(2 ** 20 + 1), /limit of 1 MB/],
  ])('is refused with the cause: %s', async (name, text, message) => {
    await expect(read(name, text)).rejects.toThrow(message);
  });
});
