import { PRECEDENCE } from '../preprocessor/operators.ts';
import { integerOf } from '../preprocessor/tokens.ts';
import { fail } from '../source/error.ts';
import type { Cursor } from './cursor.ts';
import type { Brackets, Expression } from './tree.ts';

const ASSIGNMENTS = new Set(['=', '+=', '-=', '*=', '/=', '%=', '<<=', '>>=', '&=', '^=', '|=']);
const FLOAT = /^((?:\d+\.\d*|\.\d+)(?:[eE][+-]?\d+)?|\d+[eE][+-]?\d+)[fF]?$/;

export function parseExpression(cursor: Cursor): Expression {
  return cursor.nested(() => {
    let left = parseAssignment(cursor);
    for (let at = cursor.accept(','); at; at = cursor.accept(',')) {
      cursor.deepen();
      left = { kind: 'binary', at, operator: ',', left, right: parseAssignment(cursor) };
    }
    return left;
  });
}

/** An expression that stops at a comma. */
export function parseAssignment(cursor: Cursor): Expression {
  const first = parseBinary(cursor, 1);
  const at = cursor.peek();
  if (cursor.accept('?')) {
    const yes = parseExpression(cursor);
    cursor.expect(':');
    return { kind: 'choice', at, condition: first, yes, no: cursor.nested(() => parseAssignment(cursor)) };
  }
  if (!ASSIGNMENTS.has(at.text)) return first;
  const operator = cursor.take().text.slice(0, -1);
  return { kind: 'assign', at, operator, target: first, value: cursor.nested(() => parseAssignment(cursor)) };
}

export function parseBrackets(cursor: Cursor): Brackets | undefined {
  const at = cursor.accept('[');
  if (!at) return undefined;
  const length = cursor.is(']') ? undefined : parseExpression(cursor);
  cursor.expect(']');
  return { at, length };
}

function parseBinary(cursor: Cursor, weakest: number): Expression {
  return cursor.nested(() => {
    let left = parseUnary(cursor);
    for (;;) {
      const precedence = PRECEDENCE.get(cursor.peek().text) ?? 0;
      if (precedence < weakest) return left;
      const at = cursor.take();
      cursor.deepen();
      left = { kind: 'binary', at, operator: at.text, left, right: parseBinary(cursor, precedence + 1) };
    }
  });
}

function parseUnary(cursor: Cursor): Expression {
  const at = cursor.peek();
  const operator = at.text;
  if (!['+', '-', '!', '~', '++', '--'].includes(operator)) return parsePostfix(cursor);
  cursor.take();
  const operand = cursor.nested(() => parseUnary(cursor));
  return operator.length === 2
    ? { kind: 'step', at, operator: operator[0], target: operand, postfix: false }
    : { kind: 'unary', at, operator, operand };
}

function parsePostfix(cursor: Cursor): Expression {
  return cursor.nested(() => {
    for (let base = parsePrimary(cursor); ; cursor.deepen()) {
      const at = cursor.peek();
      const brackets = parseBrackets(cursor);
      if (brackets && base.kind === 'name' && cursor.is('(')) {
        base = { kind: 'call', at: base.at, name: base.name, array: brackets, args: parseArguments(cursor) };
      } else if (brackets) {
        base = { kind: 'index', at, base, index: brackets.length ?? fail(at, 'The index is missing.') };
      } else if (cursor.accept('.')) {
        const name = cursor.name();
        if (cursor.is('(') && (name.text !== 'length' || parseArguments(cursor).length > 0))
          fail(name, 'The only method is length(), which takes no arguments.');
        else if (cursor.is(')', -1)) base = { kind: 'length', at: name, base };
        else base = { kind: 'field', at: name, base, name: name.text };
      } else if (cursor.accept('++') || cursor.accept('--')) {
        base = { kind: 'step', at, operator: at.text[0], target: base, postfix: true };
      } else return base;
    }
  });
}

function parsePrimary(cursor: Cursor): Expression {
  const at = cursor.peek();
  if (at.kind === 'number') return parseNumber(cursor);
  if (cursor.accept('true') || cursor.accept('false'))
    return { kind: 'literal', at, type: 'bool', value: Number(at.text === 'true') };
  if (cursor.accept('(')) {
    const inner = parseExpression(cursor);
    cursor.expect(')');
    return inner;
  }
  if (cursor.keyword() === 'type') {
    const name = cursor.take().text;
    return { kind: 'call', at, name, array: parseBrackets(cursor), args: parseArguments(cursor) };
  }
  if (!cursor.isName()) cursor.unexpected('an expression');
  const name = cursor.take().text;
  return cursor.is('(')
    ? { kind: 'call', at, name, args: parseArguments(cursor) }
    : { kind: 'name', at, name };
}

function parseArguments(cursor: Cursor): Expression[] {
  const args: Expression[] = [];
  cursor.expect('(');
  if (cursor.is('void') && cursor.is(')', 1)) cursor.take();
  if (!cursor.is(')')) {
    do args.push(parseAssignment(cursor));
    while (cursor.accept(','));
  }
  cursor.expect(')');
  return args;
}

function parseNumber(cursor: Cursor): Expression {
  const at = cursor.take();
  const float = FLOAT.exec(at.text)?.[1];
  const value = float ? Number(float) : (integerOf(at) ?? fail(at, `"${at.text}" is not a number.`));
  const type = float ? 'float' : /u$/i.test(at.text) ? 'uint' : 'int';
  if (cursor.version === 100 && (type === 'uint' || (float && float !== at.text)))
    fail(at, `The suffix of "${at.text}" needs "#version 300 es".`);
  return { kind: 'literal', at, type, value };
}
