// JSON that a person writes, and the checking of its fields.
import { type AnyNode, type Literal, type Property, parseExpressionAt } from 'acorn';
import JSON5 from 'json5';
import * as v from 'valibot';
import { messageOf, Problem } from '../../../common/problem.ts';
import { NOT_UTF8 } from '../../../common/utf8.ts';
import { OPTIONS } from '../../../javascript/parse.ts';
import { readText, requireFile } from './read.ts';

export function readJson(file: string): unknown {
  const text = readText(requireFile(file));
  const content = parse(text, file);
  // JSON5 is JavaScript, whose parser keeps every key.
  refuseRepeatedKeys(parseExpressionAt(text, 0, OPTIONS), file);
  return content;
}

/** Throws a problem that names the first field at fault. */
export function checked<Fields extends v.ObjectEntries>(
  fields: Fields,
  input: unknown,
  file?: string,
  path = '',
): v.InferOutput<v.StrictObjectSchema<Fields, undefined>> {
  const result = v.safeParse(v.strictObject(fields), input);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const isUnknown = issue.type === 'strict_object' && issue.expected === 'never';
  const isMissing = issue.type === 'strict_object' && issue.received === 'undefined';
  const fault = isUnknown
    ? `There is no such field. Choose from: ${Object.keys(fields).join(', ')}`
    : isMissing
      ? 'This is missing'
      : issue.message;
  const place = [path, v.getDotPath(issue)].filter(Boolean).join('.');
  throw new Problem('usage', `${place ? `${place}: ` : ''}${fault}.`, { file });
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
