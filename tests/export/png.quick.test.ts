import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { decode, encode } from 'fast-png';
import { strToU8, zlibSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { MAX_UNPACKED } from '../../src/common/pack.ts';
import { chunk, chunksOf, SIGNATURE } from '../../src/common/png-chunks.ts';
import { Problem } from '../../src/common/problem.ts';
import { createPool } from '../../src/hosts/node/threads/pool.ts';
import { hash } from '../../src/library/hash.ts';
import { readRecipe, recipeChunk } from '../../src/tools/drafts/recipe.ts';
import { packBand } from '../../src/tools/export/png/band.ts';
import { pngOf, pngOfStrips } from '../../src/tools/export/png/write.ts';
import { bytesOf } from './jobs.ts';

const pool = createPool(2);
afterAll(() => pool.close());

/** Paints `colour(x, y)` with y upwards, and notes each region that it is asked for. */
function painterOf(colour) {
  const regions = [];
  return {
    regions,
    async paint(region) {
      regions.push(region);
      const values = new Float32Array(region.width * region.height * 4);
      for (let i = 0; i < values.length / 4; i++)
        values.set(colour(region.x + (i % region.width), region.y + Math.floor(i / region.width)), 4 * i);
      return values;
    },
  };
}

const read = async (painter, size, options) =>
  decode(await bytesOf(pngOf(pool, painter, size, options)), { checkCrc: true });

describe('the writer', () => {
  const corners = painterOf((x, y) => [
    x,
    y,
    [
      [-1, Number.NaN],
      [2, 0.5],
    ][y][x],
    0.25,
  ]);

  test.each([
    ['rgba8', [0, 255, 255, 64, 255, 255, 128, 64, 0, 0, 0, 64, 255, 0, 0, 64]],
    ['rgba16', [0, 65535, 65535, 16384, 65535, 65535, 32768, 16384, 0, 0, 0, 16384, 65535, 0, 0, 16384]],
  ])('gives %s the right way up, clamped, with straight alpha', async (kind, values) => {
    expect([...(await read(corners, { width: 2, height: 2 }, { kind })).data]).toEqual(values);
  });

  test('keeps all 16 bits of a grey, across the bands of a large picture', async () => {
    const size = { width: 16384, height: 131 };
    const level = (x, y) => (x * 7 + y * 499) % 65536;
    const painter = painterOf((x, y) => Array(4).fill(level(x, y) / 65535));
    const { data, depth, channels } = await read(painter, size, { kind: 'grey16' });
    expect([depth, channels, data.length]).toEqual([16, 1, 16384 * 131]);
    expect(painter.regions.length).toBeGreaterThan(1);
    expect(data.findIndex((value, i) => value !== level(i % 16384, 130 - Math.floor(i / 16384)))).toBe(-1);
  });

  test('paints no further ahead than it is read', async () => {
    let bands = 0;
    const paint = async ({ width, height }) => {
      bands++;
      return new Float32Array(width * height * 4);
    };
    let read = 0;
    for await (const part of pngOf(pool, { paint }, { width: 16384, height: 16384 }))
      if (Buffer.from(part).includes('IDAT') && ++read === 2) break;
    expect(bands).toBeGreaterThan(1);
    expect(bands).toBeLessThan(8);
  });

  test.each([
    ["Node's", (band) => pool.run(({ api }) => api.packBand(band))],
    ["a page's", async (band) => packBand(band)],
  ])('joins bands of %s deflate into one stream, with the checksum that zlib asks for', async (_, pack) => {
    const packer = { size: 1, run: (work) => work({ api: { packBand: pack } }) };
    const picture = fc.record({
      width: fc.integer({ min: 1, max: 3000 }),
      height: fc.integer({ min: 1, max: 260 }),
      // Flat, smooth and noisy pictures give each kind of block.
      mask: fc.constantFrom(0, 3, 255),
    });
    const property = fc.asyncProperty(picture, async ({ mask, ...size }) => {
      const bytes = new Uint8Array(size.width * size.height * 4).map((_, at) => ~(hash(at) & mask));
      const file = await bytesOf(pngOfStrips(packer, [bytes], size));
      const stream = [...chunksOf(file)].flatMap(({ type, data }) => (type === 'IDAT' ? [data] : []));
      expect(inflateSync(Buffer.concat(stream))).toHaveLength(bytes.length + size.height);
      expect(Buffer.compare(decode(file, { checkCrc: true }).data, bytes)).toBe(0);
    });
    await fc.assert(property, { seed: 1, numRuns: 8, examples: [[{ width: 2100, height: 260, mask: 3 }]] });
  });

  test("passes on a painter's failure", async () => {
    const paint = ({ y, width, height }) =>
      y === 0 ? Promise.reject(new Error('no paint')) : Promise.resolve(new Float32Array(width * height * 4));
    await expect(bytesOf(pngOf(pool, { paint }, { width: 16384, height: 130 }))).rejects.toThrow('no paint');
  });
});

describe('the recipe', () => {
  const pngWith = (...chunks) => Buffer.concat([SIGNATURE, ...chunks, chunk('IEND')]);
  const packed = (text) => pngWith(chunk('zTXt', [strToU8('diptych\0\0'), zlibSync(strToU8(text))]));
  const holding = (content) => packed(JSON.stringify({ version: 1, id: 'wood', choices: {}, ...content }));

  test('of version 1 is still read', () => {
    expect(readRecipe(readFileSync(new URL('fixtures/version-1.png', import.meta.url)))).toEqual({
      id: 'wood',
      choices: { size: '4x3', seed: '7', stage: 'rings', set: { warp: '2.5', dark: '#102030' } },
      code: { cpu: '// Zoë’s 🪵', shader: 'void main() {}', step: '' },
    });
  });

  test('comes back with any text in it', () => {
    const text = fc.string({ unit: 'binary' });
    const property = fc.property(fc.record({ cpu: text, shader: text }), (code) => {
      const recipe = { id: 'my sketch', choices: { set: { rule: 'B3/S23' } }, code };
      expect(readRecipe(pngWith(recipeChunk(recipe)))).toEqual(recipe);
    });
    fc.assert(property, { seed: 1 });
  });

  test('is found when a tool has written it out unpacked', () => {
    const text = chunk('tEXt', [strToU8('diptych\0{"version":1,"id":"fbm","choices":{}}')]);
    expect(readRecipe(pngWith(chunk('IDAT'), text)).id).toBe('fbm');
  });

  test('loses what it should not have', () => {
    const file = packed(
      '{"version":1,"id":"a","more":1,"choices":{"out":"x","set":{"__proto__":"1","a":"2"}}}',
    );
    expect(JSON.stringify(readRecipe(file))).toBe('{"id":"a","choices":{"set":{"a":"2"}}}');
  });

  test.each([
    ['another kind of file', strToU8('GIF89a'), /not a PNG/],
    ['a plain PNG', encode({ width: 1, height: 1, data: new Uint8Array(4) }), /no sketch in it/],
    ['a later version', holding({ version: 2 }), /format 2, from a later/],
    ['no version', packed('null'), /its version cannot be read/],
    ['broken JSON', packed('{"version":1'), /text cannot be read/],
    ['a cut file', holding({}).subarray(0, 40), /checksum/],
    ['a path as its id', holding({ id: '../x' }), /its id/],
    ['a choice that is no text', holding({ choices: { seed: {} } }), /its choices/],
    ['half of the code', holding({ code: { cpu: '' } }), /its code/],
    ['text that unpacks past the limit', packed(' '.repeat(20 * MAX_UNPACKED)), /may take 1 MB/],
  ])('refuses %s', (_, file, message) => {
    expect(() => readRecipe(file)).toThrow(message);
  });

  test('is never written larger than it can be read', () => {
    const sized = (length) => ({ id: 'a', choices: {}, code: { cpu: 'x'.repeat(length), shader: '' } });
    expect(readRecipe(pngWith(recipeChunk(sized(MAX_UNPACKED - 100)))).code.cpu.length).toBe(
      MAX_UNPACKED - 100,
    );
    expect(() => recipeChunk(sized(MAX_UNPACKED))).toThrow(/may take 1 MB/);
  });

  test('with any one byte changed is the same, or a problem', () => {
    const file = holding({});
    for (let at = 0; at < file.length; at++) {
      try {
        expect(readRecipe(file.map((byte, i) => (i === at ? byte ^ 0x81 : byte))).id).toBe('wood');
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
    }
  });
});
