// The shader inside a QML file's ShaderEffect, and the properties that set its uniforms.
import type { AnyNode } from 'acorn';
import { Problem } from '../../common/problem.ts';
import { lastLineOf, lineOf } from '../../javascript/parse.ts';
import { bindingsIn, linesOfString, type QmlBinding, stringIn } from '../../javascript/qml.ts';
import type { FindInclude, ShaderFile } from './includes.ts';
import { uniformValueOf } from './qml-values.ts';

/** A property whose value cannot be read for certain is there, but blank. */
export function readQml(
  { file, text }: ShaderFile,
  find: FindInclude,
): ShaderFile & { properties: Record<string, string> } {
  const bindings = bindingsIn(text.replace(/\r\n?/g, '\n'), file);
  const [shader, second] = bindings.filter(({ name }) => name === 'fragmentShader');
  if (!shader) throw new Problem('usage', 'There is no fragmentShader in this file.', { file });
  if (second)
    throw new Problem(
      'unsupported',
      'This is a second fragmentShader. Several passes or buffers are not supported: give each effect a file of its own.',
      { file, line: second.line },
    );
  const place = { file, line: shader.line };
  const strings = termsOf(shader.value);
  if (!strings.every(isString))
    throw new Problem(
      'unsupported',
      'A fragmentShader that is put together as the program runs is not supported, only plain strings.',
      place,
    );

  const properties = propertiesOf(bindings.filter(({ owner }) => owner === shader.owner));
  const inline = joined(strings);
  // A file's name has no brace, and a shader has.
  if (inline.text.includes('{')) return { file, ...inline, properties };
  const name = inline.text.trim().replace(/^(qrc|file):\/*|\.qsb$/g, '');
  const named = find(name, file);
  if (!named) throw new Problem('include', `The shader's source, "${name}", is not beside this file.`, place);
  return { ...named, properties };
}

function propertiesOf(bindings: QmlBinding[]): Record<string, string> {
  const types = new Map(bindings.flatMap(({ name, type }) => (type ? [[name, type]] : [])));
  const properties = new Map<string, string>();
  for (const { name, value } of bindings) {
    // `shift.x: 1` changes a part of a value.
    const [whole] = name.split('.');
    const uniform = types.has(whole) ? whole : name === 'opacity' && 'qt_Opacity';
    if (!uniform || value === undefined) continue;
    const isAll = whole === name && !properties.has(uniform);
    properties.set(uniform, (isAll && uniformValueOf(types.get(name), value)) || '');
  }
  return Object.fromEntries(properties);
}

const termsOf = (node?: AnyNode | null): (AnyNode | null | undefined)[] =>
  node?.type === 'BinaryExpression' && node.operator === '+' ? [...termsOf(node.left), node.right] : [node];

const isString = (node?: AnyNode | null): node is AnyNode => stringIn(node) !== undefined;

/** Joins strings, and notes the file's line for each line that results. */
function joined(strings: AnyNode[]): { text: string; lines: number[] } {
  let [text, row] = ['', 0];
  const lines: number[] = [];
  for (const string of strings) {
    for (const [offset, piece] of linesOfString(string).entries()) {
      for (const character of piece.replaceAll('\r', '')) {
        text += character;
        if (character.trim() || character === '\n') lines[row] ??= lineOf(string) + offset;
        if (character === '\n') row++;
      }
    }
  }
  lines[row] ??= lastLineOf(strings[strings.length - 1]);
  return { text, lines };
}
