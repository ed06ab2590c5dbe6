import { dirname, resolve } from 'node:path';
import * as v from 'valibot';
import { messageOf, Problem } from '../../../common/problem.ts';
import { readConfigFile } from '../files/config.ts';
import { checked } from '../files/json.ts';
import type { VerifyRequest } from './request.ts';
import { requestOf, SETTINGS_SCHEMA } from './settings.ts';

const path = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.transform((text) => text.replaceAll('\\', '/')),
);
const ENTRY = { shader: path, reference: v.optional(path), name: v.optional(v.string()), ...SETTINGS_SCHEMA };

/** The shaders that a project lists. Its paths start at its own folder. */
export function readConfig(file: string): VerifyRequest[] {
  return readConfigFile(file).shaders.map((listed, index) => {
    const { shader, reference, name, ...settings } = checked(ENTRY, listed, file, `shaders.${index}`);
    try {
      const request = requestOf(shader, settings, reference === undefined ? undefined : { file: reference });
      return { ...request, name, folder: dirname(resolve(file)) };
    } catch (error) {
      throw new Problem('usage', `shaders.${index}: ${messageOf(error)}`, { file });
    }
  });
}
