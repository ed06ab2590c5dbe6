// A QML value that is a constant, as the text that `--set` takes.
import type { AnyNode } from 'acorn';
import colourNames from 'color-name';
import { stringIn } from '../../javascript/qml.ts';

const OPERATORS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};
const VECTORS = ['vector2d', 'vector3d', 'vector4d', 'point', 'size', 'rect'];

/** Missing if only running the program would tell. */
export function uniformValueOf(type = 'real', node?: AnyNode | null): string | undefined {
  if (!node) return undefined;
  if (node.type === 'Literal' && typeof node.value === 'boolean') return node.raw;
  const text = stringIn(node);
  if (text !== undefined && type === 'color') return colourOf(text.toLowerCase());
  // As in "0.5,0.5" and "300x200".
  if (text !== undefined) return VECTORS.includes(type) ? text.replace('x', ',') : undefined;

  const maker = node.type === 'CallExpression' ? memberOf('Qt', node.callee) : undefined;
  const numbers = (maker && node.type === 'CallExpression' ? node.arguments : [node]).map(numberOf);
  if (!numbers.every(Number.isFinite)) return undefined;
  if (!maker) return String(type === 'int' ? Math.trunc(numbers[0]) : numbers[0]);
  if (maker === 'rgba') return premultiplied(numbers);
  // QML lists a matrix by rows, and GLSL by columns.
  if (maker === 'matrix4x4') return numbers.map((_, i) => numbers[(i % 4) * 4 + (i >> 2)]).join();
  return VECTORS.includes(maker) ? numbers.join() : undefined;
}

/** NaN unless it is arithmetic on numbers and the constants of `Math`. */
function numberOf(node: AnyNode): number {
  if (node.type === 'ParenthesizedExpression') return numberOf(node.expression);
  if (node.type === 'UnaryExpression') return OPERATORS[node.operator]?.(0, numberOf(node.argument)) ?? NaN;
  if (node.type === 'BinaryExpression')
    return OPERATORS[node.operator]?.(numberOf(node.left), numberOf(node.right)) ?? NaN;
  const value = node.type === 'Literal' ? node.value : Reflect.get(Math, memberOf('Math', node) ?? '');
  return typeof value === 'number' ? value : NaN;
}

function memberOf(owner: string, node: AnyNode): string | undefined {
  if (node.type !== 'MemberExpression' || node.computed || node.property.type !== 'Identifier')
    return undefined;
  return node.object.type === 'Identifier' && node.object.name === owner ? node.property.name : undefined;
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
