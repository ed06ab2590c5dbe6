import { join } from 'node:path';
import jpeg from 'jpeg-js';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { chunk, SIGNATURE } from '../../src/common/png-chunks.ts';
import { wholeOf } from '../../src/core/region.ts';
import { readPicture } from '../../src/hosts/node/files/read.ts';
import { valuesIn } from '../../src/sides/picture/picture.ts';
import { sharedBrowser } from '../support/browser.ts';
import { folderWith } from '../support/files.ts';
import { PNG_KINDS, pngOfKind } from './png-kinds.ts';

let page: Page;
afterAll(() => page?.close());
beforeAll(async () => {
  page = await (await sharedBrowser()).newPage();
});

/** From the top row. */
async function read(file: Uint8Array) {
  const picture = await readPicture(join(folderWith({ picture: file }), 'picture'));
  const { width, height } = picture;
  const rows = Array.from({ length: height }, (_, y) => [
    ...valuesIn(picture, { ...wholeOf(picture), y, height: 1 }),
  ]);
  return { width, height, values: rows.toReversed().flat() };
}

/** A canvas keeps bytes, and colours times alpha. */
async function expectAsInBrowser(file: Uint8Array, levels: number) {
  const { bytes, ...size } = await page.evaluate(
    async (file) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(file)]));
      const { width, height } = picture;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(picture, 0, 0);
      return { width, height, bytes: [...context.getImageData(0, 0, width, height).data] };
    },
    [...file],
  );
  const { values, ...ownSize } = await read(file);
  expect(ownSize).toEqual(size);
  const errors = values.map(
    (value, at) => Math.abs(255 * value - bytes[at]) * (at % 4 < 3 ? values[at | 3] : 1),
  );
  expect(Math.max(...errors)).toBeLessThan(levels);
}

const withChunk = (png, type, data) =>
  Buffer.concat([png.subarray(0, 33), chunk(type, [data]), png.subarray(33)]);

describe('a PNG', () => {
  test.each(PNG_KINDS)(
    'of colour type $type, $depth bits, interlace $interlace, tRNS $tRNS',
    async (kind) => {
      // In the small ones, some of the seven passes are empty.
      for (const [width, height] of [
        [13, 9],
        [3, 2],
        [1, 1],
      ]) {
        const { file, values } = pngOfKind(kind, width, height);
        expect(await read(file)).toEqual({ width, height, values: values.map(Math.fround) });
        await expectAsInBrowser(file, 2);
      }
    },
  );

  const { file } = pngOfKind(PNG_KINDS.at(-1), 5, 5);

  test('may have a faulty text, and bytes after its end', async () => {
    expect(await read(withChunk(file, 'iTXt', Buffer.of(255)))).toEqual(await read(file));
    expect(await read(Buffer.concat([file, Buffer.alloc(40, 7)]))).toEqual(await read(file));
  });

  test.each([
    [/damaged or cut short/, file.subarray(0, 10)],
    [/damaged or cut short/, file.subarray(0, -20)],
    [/damaged or cut short/, file.map((byte, at) => (at === 80 ? byte ^ 1 : byte))],
    [/not a valid PNG/, Buffer.concat([SIGNATURE, file.subarray(8, 33), chunk('IEND')])],
  ])('is refused if %s, and the next is still read', async (message, broken) => {
    await expect(read(broken)).rejects.toThrow(message);
    expect((await read(file)).width).toBe(5);
  });
});

describe('EXIF', () => {
  const [width, height] = [24, 16];
  const data = Buffer.from(
    Array.from({ length: width * height }, (_, at) => [10 * (at % width), (15 * at) / width, 0, 255]).flat(),
  );
  async function expectBothAsInBrowser(exif: Buffer) {
    const exifBuffer = Buffer.concat([Buffer.from('Exif\0\0'), exif]);
    await expectAsInBrowser(jpeg.encode({ width, height, data, exifBuffer }, 100).data, 4);
    await expectAsInBrowser(withChunk(pngOfKind(PNG_KINDS.at(-1), 5, 3).file, 'eXIf', exif), 2);
  }

  // The first and the last are no orientations.
  test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])(
    'turns a JPEG and a PNG by orientation %i',
    async (orientation) => {
      for (const order of ['II', 'MM']) {
        const short = (value) => (order === 'II' ? [value & 255, value >> 8] : [value >> 8, value & 255]);
        const long = (value) => (order === 'II' ? [...short(value), 0, 0] : [0, 0, ...short(value)]);
        const entry = [short(0x112), short(3), long(1), short(orientation), short(0)];
        const tiff = [[...Buffer.from(order)], short(42), long(8), short(1), ...entry, long(0)];
        await expectBothAsInBrowser(Buffer.from(tiff.flat()));
      }
    },
  );

  test('is passed over if it cannot be read', () => expectBothAsInBrowser(Buffer.from('nonsense')));
});
