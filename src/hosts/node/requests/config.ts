import { dirname, resolve } from 'node:path';
import { type AnyNode, type Literal, type Property, parseExpressionAt } from 'acorn';
import JSON5 from 'json5';
import * as v from 'valibot';
import { messageOf, Problem } from '../../../common/problem.ts';
import { NOT_UTF8 } from '../../../common/utf8.ts';
import { OPTIONS } from '../../../javascript/parse.ts';
import { readText, requireFile } from '../files/read.ts';
import type { VerifyRequest } from './request.ts';
import { checked, requestOf, SETTINGS_SCHEMA } from './settings.ts';

const path = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.transform((text) => text.replaceAll('\\', '/')),
);
const FILE = {
  version: v.optional(v.literal(1, 'Expected the number 1, the only version that this release reads')),
  shaders: v.pipe(v.array(v.unknown()), v.nonEmpty('List at least one shader')),
};
const ENTRY = { shader: path, reference: v.optional(path), name: v.optional(v.string()), ...SETTINGS_SCHEMA };

/** The shaders that a project lists. Its paths start at its own folder. */
export function readConfig(file: string): VerifyRequest[] {
  const text = readText(requireFile(file));
  const config = parse(text, file);
  // JSON5 is JavaScript, whose parser keeps every key.
  refuseRepeatedKeys(parseExpressionAt(text, 0, OPTIONS), file);
  return checked(FILE, config, file).shaders.map((listed, index) => {
    const { shader, reference, name, ...settings } = checked(ENTRY, listed, file, `shaders.${index}`);
    try {
      const request = requestOf(shader, settings, reference === undefined ? undefined : { file: reference });
      return { ...request, name, folder: dirname(resolve(file)) };
    } catch (error) {
      throw new Problem('usage', `shaders.${index}: ${messageOf(error)}`, { file });
    }
  });
}

/** People put comments and trailing commas in a config file, and JSON5 takes them. */
function parse(text: string, file: string): unknown {
  let config: unknown;
  try {
    config = JSON5.parse(text);
  } catch (error) {
    const line = (error as { lineNumber?: number }).lineNumber;
    const cause = messageOf(error).replace(/^JSON5: | at \d+:\d+$/g, '');
    throw new Problem('usage', `This is not JSON: ${cause}.`, { file, line });
  }
  if (JSON.stringify(config).includes('\ufffd')) throw new Problem('file', NOT_UTF8, { file });
  return config;
}

/** The last would win, and what the first asks for would never be checked. */
function refuseRepeatedKeys(node: AnyNode | null, file: string): void {
  if (node?.type === 'ArrayExpression')
    for (const element of node.elements) refuseRepeatedKeys(element, file);
  if (node?.type !== 'ObjectExpression') return;
  const seen = new Set<unknown>();
  for (const { key, value } of node.properties as Property[]) {
    const name = key.type === 'Identifier' ? key.name : (key as Literal).value;
    if (seen.has(name))
      throw new Problem('usage', `"${name}" is given twice in one object.`, {
        file,
        line: key.loc?.start.line,
      });
    seen.add(name);
    refuseRepeatedKeys(value, file);
  }
}
