// 'diptych/verify'
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as v from 'valibot';
import { Problem } from '../../../common/problem.ts';
import { PICTURE_KINDS, type Pictures } from '../../../core/parity/pictures.ts';
import { hasPassed } from '../../../tools/report/result.ts';
import { checked } from '../files/json.ts';
import { shownPath } from '../files/paths.ts';
import { locate } from '../load/locate.ts';
import { DRIVERS, defaultDriver } from '../remote/browser.ts';
import type { Options, Pixel, Result } from '../requests/options.ts';
import { commandOf, runRequest, type VerifyRequest } from '../requests/request.ts';
import { requestOf, SETTINGS_SCHEMA } from '../requests/settings.ts';
import { writeAll } from '../write/file.ts';
import { encodePicture } from '../write/picture-png.ts';
import { close as closeSessions, withSession } from './shared-session.ts';

export type { Finding } from '../../../common/problem.ts';
export type { PictureData } from '../../../core/sketch/define.ts';
export type { Options, Pixel, Reference, Result } from '../requests/options.ts';
/** Closes the browser at once. Its type is written out, since a re-export's would need Node's and Playwright's. */
export const close: () => Promise<void> = closeSessions;

const OPTIONS = {
  ...SETTINGS_SCHEMA,
  reference: v.optional(v.union([v.function(), v.string(), v.instance(URL)])),
  driver: v.optional(v.picklist(DRIVERS)),
  name: v.optional(v.string()),
  pictures: v.optional(v.string()),
};

const pathOf = (path: string | URL): string =>
  typeof path === 'string' ? path : shownPath(fileURLToPath(path));

/**
 * Compares a shader with its reference. `shader` is a file, a shader's own text, or a sketch's id or file.
 * Rejects if either side cannot run, with an error whose `finding` says where.
 */
export async function verify<Uniforms = object>(
  shader: string | URL,
  options: Options<Uniforms> = {},
): Promise<Result> {
  if (typeof shader !== 'string' && !(shader instanceof URL))
    throw new Problem('usage', `A shader is a path, a file URL or its own text, not ${typeof shader}.`);
  const {
    reference: given,
    driver = defaultDriver(),
    name,
    pictures: folder,
    ...settings
  } = checked(OPTIONS, options);
  const reference =
    typeof given === 'function'
      ? { pixel: given as Pixel }
      : given === undefined
        ? undefined
        : { file: pathOf(given) };
  const text = typeof shader === 'string' && /[\n{]/.test(shader) ? shader : undefined;
  const request: VerifyRequest = {
    ...requestOf(text === undefined ? pathOf(shader) : 'shader', settings, reference),
    text,
    name,
  };

  const [{ pictures, ...report }, inputs] = await withSession(driver, async (session) => {
    const target = await session.load(request.target, { ...request, needs: ['cpu', 'gpu'] });
    const found = await runRequest(session, target, request, { keepPictures: folder !== undefined }).catch(
      (error) => {
        throw locate(error, target.origin);
      },
    );
    return [found, target.dependencies] as const;
  });
  const passed = hasPassed(report);
  return {
    ...report,
    passed,
    command: commandOf(request, report.state, driver),
    pictures:
      pictures && folder !== undefined && !passed
        ? await writePictures(pictures, folder, report.name, inputs)
        : [],
    pictureScale: pictures?.scale,
  };
}

async function writePictures(
  pictures: Pictures,
  folder: string,
  name: string,
  inputs: string[],
): Promise<string[]> {
  const base = name.replace(/[^\p{L}\p{N}_-]+/gu, '-').slice(-80);
  const files = PICTURE_KINDS.map(
    (kind) => [join(folder, `${base}.${kind}.png`), [encodePicture(pictures, kind)]] as const,
  );
  await writeAll(files, { inputs });
  return files.map(([file]) => file);
}
