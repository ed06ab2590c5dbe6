// Makes a script report every number that it computes. Expressions are only wrapped, so it computes what it did.
import type { AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { lineOf, tokensOf } from './parse.ts';
import type { Script } from './script.ts';
import { nameOf, nodesIn } from './tree.ts';

/** An expression that reports its value. */
export interface Report {
  /** An operator, a function's name, `literal`, or `read` for a value that was made elsewhere. */
  operation: string;
  /** The reports of its operands, which come before its own. */
  operands: number[];
  file: string;
  line: number;
  /** Its place in the script's code, and that of its operator or its function. */
  range: Range;
  head: Range;
  /** The variable that it reads, and the one that it is assigned to. */
  reads?: string;
  assigns?: string;
  isCall?: boolean;
  /** It is written as `a += b`. */
  isAssignment?: boolean;
  /** It reports the value from before, as `i++` does. */
  isPostfix?: boolean;
}

export type Range = [start: number, end: number];

const NOT_ARITHMETIC = ['in', 'instanceof', 'typeof', 'void', 'delete', '=', '&&=', '||=', '??='];
const NOT_NUMBERS = [
  'SpreadElement',
  'ArrayExpression',
  'ObjectExpression',
  'FunctionExpression',
  'ArrowFunctionExpression',
  'TemplateLiteral',
];
const WITH_EFFECTS = ['CallExpression', 'AssignmentExpression', 'UpdateExpression'];

/** Gives code that calls the global `reporter(index, value)`, which returns the value. Adds to `reports`. */
export function instrument(script: Script, reporter: string, reports: Report[]): string {
  const { code, file } = script;
  const text = new MagicString(code);
  const indexes = new Map<AnyNode, number>();

  const add = (node: AnyNode, operation: string, more?: Partial<Report>) => {
    const range: Range = [node.start, node.end];
    return (
      reports.push({ operation, operands: [], file, line: lineOf(node), range, head: range, ...more }) - 1
    );
  };
  const addRead = (node: AnyNode) => add(node, 'read', { reads: nameOf(node) });
  const wrap = (node: AnyNode, index: number, first = '') => {
    text.prependRight(node.start, ` ${reporter}(${index}, (${first}`).appendLeft(node.end, '))');
    indexes.set(node, index);
    return index;
  };
  const operand = (node: AnyNode) => indexes.get(node) ?? wrap(node, addRead(node));
  const operatorAfter = (left: AnyNode, right: AnyNode) => {
    const head = operatorBetween(code, left, right);
    return { head, line: lineOf({ ...left, start: head[0] }) };
  };

  // Each node comes after its parts, so its wrapping goes round theirs.
  fullAncestor(script.program, (node, _, path) => {
    const assigns = nameOf(targetOf(path));
    // Both sides are given the parameters, whose declarations are read from the text.
    if (path[2]?.type === 'VariableDeclarator' && nameOf(path[2]) === 'params') return;
    if ('operator' in node && NOT_ARITHMETIC.includes(node.operator)) return;
    if (node.type === 'Literal' && typeof node.value === 'number')
      wrap(node, add(node, 'literal', { assigns }));
    else if (node.type === 'UnaryExpression')
      wrap(node, add(node, node.operator, { operands: [operand(node.argument)], assigns }));
    else if (node.type === 'BinaryExpression') {
      const operands = [node.left, node.right].map(operand);
      wrap(node, add(node, node.operator, { operands, assigns, ...operatorAfter(node.left, node.right) }));
    } else if (node.type === 'LogicalExpression' && node.operator !== '??') {
      // It is reported as it decides, since its right operand may not run.
      const more = { operands: [operand(node.left)], ...operatorAfter(node.left, node.right) };
      wrap(node.left, add(node, node.operator, more));
    } else if (node.type === 'UpdateExpression')
      wrap(node, add(node, node.operator, { assigns: nameOf(node.argument), isPostfix: !node.prefix }));
    else if (node.type === 'AssignmentExpression') {
      const { left, right } = node;
      // The target's old value is read once more, if reading it does nothing else.
      const old = nodesIn(left).some(({ type }) => WITH_EFFECTS.includes(type)) ? [] : [addRead(left)];
      const first = old.map((index) => `${reporter}(${index}, ${code.slice(left.start, left.end)}), `);
      const more = {
        operands: [...old, operand(right)],
        assigns: nameOf(left),
        isAssignment: true,
        ...operatorAfter(left, right),
      };
      wrap(node, add(node, node.operator.slice(0, -1), more), first.join(''));
    } else if (node.type === 'CallExpression' && !path.some(({ type }) => type === 'ChainExpression')) {
      const { callee } = node;
      const operands = node.arguments.filter(mayBeNumber).map(operand);
      const head: Range = [callee.start, callee.end];
      wrap(node, add(node, nameOf(callee) ?? 'call', { operands, assigns, head, isCall: true }));
    }
  });
  return String(text);
}

/** Where the operator of two operands is written. */
export function operatorBetween(code: string, left: AnyNode, right: AnyNode): Range {
  // With no operand before it, a `/` would start a regular expression.
  const [, ...tokens] = tokensOf(`0${code.slice(left.end, right.start)}`);
  const { start = 1, end = 1 } = tokens.find(({ text }) => text !== ')') ?? {};
  return [left.end + start - 1, left.end + end - 1];
}

const mayBeNumber = (node: AnyNode): boolean =>
  node.type === 'Literal' ? typeof node.value === 'number' : !NOT_NUMBERS.includes(node.type);

/** What the last node of a path is assigned to. In `[a, b] = [1, 2]` that of `2` is `b`. */
function targetOf(path: AnyNode[]): AnyNode | undefined {
  const [node, parent] = [path.at(-1), path.at(-2)];
  if (parent?.type === 'VariableDeclarator') return parent.id;
  if (parent?.type === 'Property') return parent;
  if (parent?.type === 'AssignmentExpression')
    return parent.operator === '=' && parent.right === node ? parent.left : undefined;
  if (parent?.type !== 'ArrayExpression') return undefined;
  const pattern = targetOf(path.slice(0, -1));
  return (
    (pattern?.type === 'ArrayPattern' && pattern.elements[parent.elements.indexOf(node as never)]) ||
    undefined
  );
}
