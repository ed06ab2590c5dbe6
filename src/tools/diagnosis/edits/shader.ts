// Small edits of a shader's text, at the place where it parts from its reference.
import { placeInProgram } from '../../../glsl/passes/program.ts';
import { translate } from '../../../glsl/passes/translate.ts';
import { lineAt, type ShaderSource } from '../../../glsl/source/source.ts';
import type { Expression, Node, Span } from '../../../glsl/syntax/tree.ts';
import { isMatrix } from '../../../glsl/types/type.ts';
import type { Range } from '../../../javascript/instrument.ts';
import { columnIn } from '../../../sides/simd/fault.ts';
import type { Parting } from '../parting/parting.ts';
import type { Edit } from '../parting/repair.ts';
import { areSame } from '../parting/values.ts';
import { type Splice, shortest, swapped } from './splice.ts';

const TRIGONOMETRY = ['sin', 'cos', 'tan'];

/** A step's place in the source. */
export interface Written {
  /** Of the source's text. */
  line: number;
  node?: Expression;
  /** All on the line where it runs. */
  nodes: Node[];
}

export function writtenAt(source: ShaderSource, step: Parting['shader'], programLines: string[]): Written {
  const { at, value } = step;
  const { textLine } = placeInProgram(source, at.line);
  const column = columnIn(source.text.split('\n')[textLine - 1], programLines[at.line - 1], at.column);
  const nodes = translate(source).nodes.filter((node) => node.at.line === textLine);
  const word = (at.argument?.callee ?? at.builtIn ?? at.name ?? at.operation)
    .replace(/^atan2$/, 'atan')
    .replace(/^negate$/, '-');
  const fits = (node: Node): node is Expression =>
    node.kind === 'literal'
      ? word === 'literal' && areSame(node.value, value)
      : 'operator' in node
        ? node.operator === word
        : node.kind === 'call' && node.name === word;
  const [node] = nodes
    .filter(fits)
    .sort((a, b) => Math.abs(a.at.column - column) - Math.abs(b.at.column - column));
  // What comes out of a macro is written in its definition.
  return { line: node ? lineAt(source.text, node.at.offset) : textLine, node, nodes };
}

const rangeOf = ({ first, last }: Span): Range => [first.offset, last.offset + last.text.length];

/** The likeliest first. */
export function shaderEdits(source: ShaderSource, { node, nodes }: Written, parting: Parting): Splice[][] {
  const { repair } = parting;
  const { text } = source;
  const textOf = (span: Span) => text.slice(...rangeOf(span));
  const wrap = (span: Span, name: string): Splice => [rangeOf(span), `${name}(${textOf(span)})`];
  const swap = (a: Span, b: Span) => swapped(text, rangeOf(a), rangeOf(b));

  const edits: Splice[][] = node && repair ? asWritten(text, node, repair) : [];
  const { expressions } = translate(source).typing;
  const hasMatrix = (part: Expression) => {
    const type = expressions.get(part)?.type;
    return type !== undefined && isMatrix(type);
  };
  // A vector on a matrix's other side is multiplied by its transpose.
  for (const each of nodes) {
    if (each.kind === 'binary' && each.operator === '*' && [each.left, each.right].some(hasMatrix))
      edits.push(swap(each.left, each.right));
    if (each.kind === 'assign' && each.operator === '*' && hasMatrix(each.value))
      edits.push([[[each.at.offset, rangeOf(each)[1]], `= ${textOf(each.value)} * ${textOf(each.target)}`]]);
  }
  const angles = nodes.flatMap((each) =>
    each.kind === 'call' && TRIGONOMETRY.includes(each.name) ? each.args : [],
  );
  if (angles.length > 0) edits.push(angles.map((angle) => wrap(angle, 'radians')));
  // An angle may also be on its way to a function that turns.
  const given = nodes.flatMap((each) =>
    each.kind === 'call' && each.args.length === 1 && !TRIGONOMETRY.includes(each.name) ? each.args : [],
  );
  for (const angle of new Set([...(node?.kind === 'literal' ? [node] : []), ...given]))
    edits.push([wrap(angle, 'radians')]);
  return edits;
}

/** A repair was made on the tape. This makes it in the text. */
function asWritten(text: string, node: Expression, repair: Edit): Splice[][] {
  const head = rangeOf({ first: node.at, last: node.at });
  if ('dropped' in repair) return [[[head, '']]];
  const wrapped = (span: Span, name: string): Splice[][] => [
    [[rangeOf(span), `${name}(${text.slice(...rangeOf(span))})`]],
  ];
  if ('added' in repair) return wrapped(node, repair.added.replace('negate', '-'));
  if ('operation' in repair && node.kind === 'call' && /^i(nt|vec)/.test(node.name))
    return wrapped(node.args[0], repair.operation);
  if ('operation' in repair) return [[[head, repair.operation + (node.kind === 'assign' ? '=' : '')]]];
  if ('value' in repair)
    return node.kind === 'literal' ? [[[head, literalOf(repair.value, node.type, node.at.text)]]] : [];
  const parts = node.kind === 'call' ? node.args : node.kind === 'binary' ? [node.left, node.right] : [];
  const [first, second] = ('swap' in repair ? repair.swap.args : [0, 1]).map((index) => parts[index]);
  return first && second ? [swapped(text, rangeOf(first), rangeOf(second))] : [];
}

function literalOf(value: number, type: string, old: string): string {
  if (type === 'bool') return String(Boolean(value));
  if (type === 'float') return shortest(value).replace(/^-?\d+$/, '$&.0');
  const digits = /^0x/i.test(old)
    ? `0x${(value >>> 0).toString(16)}`
    : String(type === 'uint' ? value >>> 0 : value);
  return digits + (type === 'uint' ? 'u' : '');
}
