// The pictures that a state names, as a sketch's sides take them. Only a sketch that has some loads this file.
import { picturesIn, type Values } from '../core/sketch/params.ts';
import { tryToTranslate } from '../glsl/passes/translate.ts';
import type { Table } from '../library/table.ts';
import type { SketchCode } from './engine.ts';
import { asOnCanvas, pictureNamed, tableOf } from './picture/inputs.ts';
import type { Picture, PictureFiles } from './picture/picture.ts';

export async function picturesOf(
  code: SketchCode,
  values: Values,
  usual: PictureFiles,
): Promise<Record<string, Picture>> {
  const { info, p5, gpuP5, settings, pictureFiles = usual } = code;
  const entries = Object.entries(picturesIn(info.params, values)).map(async ([param, name]) => {
    const readers = [p5, gpuP5].filter((each) => each?.params[param]);
    const owner = readers.find((each) => each?.params[param].default === name);
    const picture = await pictureNamed(name, pictureFiles, owner?.project.binaries ?? settings?.pictures);
    return [param, readers.length > 0 ? asOnCanvas(picture) : picture];
  });
  return Object.fromEntries(await Promise.all(entries));
}

export async function tablesOf(
  code: SketchCode,
  values: Values,
  usual: PictureFiles,
): Promise<Record<string, Table>> {
  const home = code.shader && tryToTranslate(code.shader.source)?.home;
  const pictures = Object.entries(await picturesOf(code, values, usual));
  return Object.fromEntries(pictures.map(([param, picture]) => [param, tableOf(picture, home)]));
}
