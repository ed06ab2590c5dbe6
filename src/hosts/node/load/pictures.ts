// The pictures that a target is given, by their paths or in memory.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Problem } from '../../../common/problem.ts';
import type { PictureData } from '../../../core/sketch/define.ts';
import { checkPictureSize } from '../../../sides/picture/inputs.ts';
import type { Picture, PictureFiles } from '../../../sides/picture/picture.ts';
import { decodePicture } from '../../../sides/picture/read.ts';
import { shownPath } from '../files/paths.ts';
import { requireFile } from '../files/read.ts';
import type { Stored } from '../files/stored.ts';

/** Paths start at `folder`. `onRead` hears of each file. */
export function pictureFilesIn(
  folder: string,
  inMemory: Readonly<Record<string, PictureData>> = {},
  onRead?: (path: string) => void,
): PictureFiles {
  const decode = (bytes: Uint8Array, name: string) =>
    decodePicture(Buffer.from(bytes), name, (size) => checkPictureSize(size, name));
  return {
    decode,
    async read(name) {
      const given = Object.hasOwn(inMemory, name) ? inMemory[name] : undefined;
      if (given) return given instanceof Uint8Array ? decode(given, name) : pictureOf(given, name);
      const path = requireFile(resolve(folder, name));
      onRead?.(path);
      return decode(readFileSync(path), shownPath(path));
    },
  };
}

/** A stranger chose the names in a draft's file or a recipe, so a file is read only if it is `given` by the person too. */
export function storedPictureFiles(
  { file, pictures = {} }: Stored,
  given: string[],
  files: PictureFiles,
): PictureFiles {
  return {
    ...files,
    async read(name) {
      if (given.some((text) => text.trim() === name)) return files.read(name);
      if (Object.hasOwn(pictures, name)) return files.decode(Buffer.from(pictures[name], 'base64'), name);
      const message = `It paints from the picture ${name}, and does not carry it. Give its parameter a file, as in --set photo=FILE.`;
      throw new Problem('usage', message, { file });
    },
  };
}

function pictureOf({ width, height, data }: Exclude<PictureData, Uint8Array>, file: string): Picture {
  const channels = data.length / (width * height);
  if (![1, 3, 4].includes(channels)) {
    const message = `It is ${width}x${height}, and needs 1, 3 or 4 numbers a pixel, not ${data.length} in all.`;
    throw new Problem('usage', message, { file });
  }
  const white = data instanceof Float32Array ? undefined : 256 ** data.BYTES_PER_ELEMENT - 1;
  return { width, height, channels, data, white, orientation: 1 };
}
