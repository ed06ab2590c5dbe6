// The entries of a sketch's top-level `params` that can be controls.
import type { AnyNode, Comment, Property } from 'acorn';
import { parseColour, rangeIn } from '../../../core/sketch/literals.ts';
import { type Param, SAMPLE_PICTURE } from '../../../core/sketch/params.ts';
import { lastLineOf, lineOf } from '../../../javascript/parse.ts';
import { nameOf } from '../../../javascript/tree.ts';

/** Undefined where only running the code would tell. */
export function constantOf(node?: AnyNode | null): unknown {
  switch (node?.type) {
    case 'Literal':
      return node.value;
    case 'UnaryExpression':
      return node.operator === '-' && node.argument.type === 'Literal'
        ? -Number(node.argument.value)
        : undefined;
    case 'ArrayExpression':
      return node.elements.map(constantOf);
    case 'ObjectExpression':
      return Object.fromEntries(
        node.properties.map((each) => [nameOf(each), 'value' in each && constantOf(each.value)]),
      );
  }
}

/** A value that is a number, a switch, a colour or a picture among the `files`, or a parameter as a loop declares it. The caller checks it. */
export function paramOf(
  { value: node }: Property,
  code: string,
  comments: Comment[],
  files: readonly string[],
): Param | undefined {
  const value = constantOf(node);
  if (typeof value === 'boolean') return { type: 'boolean', default: value };
  if (
    typeof value === 'string' &&
    /\.(png|jpe?g)$/i.test(value) &&
    [SAMPLE_PICTURE, ...files].includes(value)
  )
    return { type: 'image', default: value };
  if (typeof value === 'string')
    return value.startsWith('#') && parseColour(value) ? { type: 'colour', default: value } : undefined;
  if (typeof value !== 'number')
    return 'type' in Object(value) && ('default' in Object(value) || Object(value).type === 'image')
      ? (value as Param)
      : undefined;

  const comment = comments.find((each) => each.type === 'Line' && lineOf(each) === lastLineOf(node));
  const ends = rangeIn(`//${comment?.value ?? ''}`);
  const isWhole = [code.slice(node.start, node.end), ...(ends ?? [])].every((text) => /^-?\d+$/.test(text));
  // A guess stays clear of 0, since a step of 0 would make a loop endless.
  const near = isWhole ? Math.sign(value) * Math.ceil(Math.abs(value) / 4) : value / 4;
  const all = [value, ...(ends?.map(Number) ?? (value === 0 ? [isWhole ? 10 : 1] : [near, 4 * value]))];
  return {
    type: isWhole ? 'integer' : 'number',
    default: value,
    min: Math.min(...all),
    max: Math.max(...all),
  };
}
