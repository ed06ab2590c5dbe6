// The shader inside a QML file's ShaderEffect, and the literal properties that set its uniforms.
import colourNames from 'color-name';
import { Problem } from '../../common/problem.ts';
import type { FindInclude, ShaderFile } from '../source/includes.ts';
import { lineAt } from '../source/source.ts';

const STRING = String.raw`"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*'|\`(?:[^\`\\]|\\[^])*\``;
const COMMENT_OR_STRING = new RegExp(String.raw`//[^\n]*|/\*[^]*?(?:\*/|$)|${STRING}`, 'g');
const PROPERTY =
  /(?<=^|[;{])[ \t]*(?:(?:readonly\s+)?property\s+(\w+)\s+(\w+)|(opacity))\s*:\s*([^;\n(]*(?:\([^()]*\))?)[ \t]*(?=[;}]|$)/dgm;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '', '\n': '' };

export function readQml(
  { file, text }: ShaderFile,
  find: FindInclude,
): ShaderFile & { properties: Record<string, string> } {
  const qml = text.replace(/\r\n?/g, '\n');
  // The same length, with comments blank and strings full of x.
  const outline = qml.replace(COMMENT_OR_STRING, (found) =>
    found.startsWith('/') ? found.replace(/[^\n]/g, ' ') : `"${'x'.repeat(found.length - 2)}"`,
  );
  const shaders = [...outline.matchAll(/\bfragmentShader\s*:\s*((?:"x*"\s*\+\s*)*"x*"(?!\s*[+.]))?/dg)];
  const placeOf = (index: number) => ({ file, line: lineAt(qml, index) });
  if (shaders.length === 0) throw new Problem('usage', 'There is no fragmentShader in this file.', { file });
  if (shaders.length > 1)
    throw new Problem(
      'unsupported',
      'This is a second fragmentShader. Several passes or buffers are not supported: give each effect a file of its own.',
      placeOf(shaders[1].index),
    );
  const [{ index, indices }] = shaders;
  if (!indices?.[1])
    throw new Problem(
      'unsupported',
      'A fragmentShader that is put together as the program runs is not supported, only plain strings.',
      placeOf(index),
    );

  const inline = readStrings(qml, outline, ...indices[1]);
  const properties = propertiesOf(qml, ownPart(outline, index));
  if (/\bmain\b\s*\(/.test(inline.text)) return { file, ...inline, properties };

  const name = inline.text.trim().replace(/^(qrc|file):\/*|\.qsb$/g, '');
  const named = find(name, file);
  if (!named)
    throw new Problem('include', `The shader's source, "${name}", is not beside this file.`, placeOf(index));
  return { ...named, properties };
}

/** Joins the strings in a stretch of the file, and notes the file's line for each line that results. */
function readStrings(
  qml: string,
  outline: string,
  start: number,
  end: number,
): { text: string; lines: number[] } {
  let text = '';
  let line = lineAt(qml, start);
  const lines: number[] = [];
  let row = 0;
  for (let at = start; at < end; at++) {
    if (outline[at] === 'x') {
      const character = qml[at] === '\\' ? (ESCAPES[qml[++at]] ?? qml[at]) : qml[at];
      text += character;
      if (character.trim() || character === '\n') lines[row] ??= line;
      if (character === '\n') row++;
    }
    if (qml[at] === '\n') line++;
  }
  lines[row] ??= line;
  return { text, lines };
}

/** Blanks all but the object in which `index` lies, and the objects inside that. */
function ownPart(outline: string, index: number): string {
  const open = [-1];
  const owners = outline.split('').map((character, at) => {
    if (character === '{') open.push(at);
    return character === '}' ? open.pop() : open.at(-1);
  });
  return outline.replace(/[^\n]/g, (character, at) => (owners[at] === owners[index] ? character : ' '));
}

function propertiesOf(qml: string, outline: string): Record<string, string> {
  const entries = [...outline.matchAll(PROPERTY)].flatMap(
    ({ 1: type, 2: name = 'qt_Opacity', 4: shape, indices }) => {
      const start = indices?.[4]?.[0] ?? 0;
      // The outline has lost its comments, and the file still has its strings.
      const code = shape.replace(/"x*"/g, (blank, at) => qml.slice(start + at, start + at + blank.length));
      const value = literalOf(type, code.replace(/\}$|\}\s/, '').trim());
      return value === undefined ? [] : [[name, value]];
    },
  );
  return Object.fromEntries(entries);
}

function literalOf(type: string | undefined, code: string): string | undefined {
  if (code === 'true' || code === 'false') return code;
  if (/^["']/.test(code)) {
    const text = code.slice(1, -1);
    if (type === 'color') return colourOf(text.toLowerCase());
    // As in "0.5,0.5" and "300x200".
    return /^(point|size|rect|vector\dd)$/.test(type ?? '') ? text.replace('x', ',') : undefined;
  }
  const [, maker, list = code] = /^Qt\.(\w+)\s*\((.*)\)$/s.exec(code) ?? [];
  const numbers = list.split(',').map((word) => (word.trim() ? Number(word) : NaN));
  if (!numbers.every(Number.isFinite)) return undefined;
  if (maker === 'rgba') return premultiplied(numbers);
  // QML lists a matrix by rows, and GLSL by columns.
  if (maker === 'matrix4x4') return numbers.map((_, i) => numbers[(i % 4) * 4 + (i >> 2)]).join();
  return /^(vector[234]d|point|size|rect|undefined)$/.test(String(maker)) ? numbers.join() : undefined;
}

/** Qt hands a colour to a shader multiplied by its alpha. */
const premultiplied = ([r, g, b, a = 1]: number[]): string => [r * a, g * a, b * a, a].join();

function colourOf(text: string): string | undefined {
  if (/^#([\da-f]{3}){1,2}$/.test(text)) return text;
  if (text === 'transparent') return '0,0,0,0';
  if (Object.hasOwn(colourNames, text))
    return `#${colourNames[text as 'red'].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
  if (!/^#[\da-f]{8}$/.test(text)) return undefined;
  const [a, ...rgb] = [1, 3, 5, 7].map((at) => Number.parseInt(text.slice(at, at + 2), 16) / 255);
  return premultiplied([...rgb, a]);
}
