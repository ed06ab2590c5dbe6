import { PRECEDENCE } from '../preprocessor/operators.ts';
import { integerOf, type Token } from '../preprocessor/tokens.ts';
import { fail } from '../source/error.ts';
import type { Cursor } from './cursor.ts';
import { isPrecision } from './keywords.ts';
import type { Brackets, Expression } from './tree.ts';

const ASSIGNMENTS = new Set(['=', '+=', '-=', '*=', '/=', '%=', '<<=', '>>=', '&=', '^=', '|=']);
const PREFIXES = new Set(['+', '-', '!', '~', '++', '--']);
const POSTFIXES = new Set(['[', '.', '++', '--']);
const FLOAT = /^((?:\d+\.\d*|\.\d+)(?:[eE][+-]?\d+)?|\d+[eE][+-]?\d+)[fF]?$/;

export function parseExpression(cursor: Cursor): Expression {
  return cursor.nested(() => {
    const first = cursor.peek();
    let left = parseAssignment(cursor);
    for (let at = cursor.accept(','); at; at = cursor.accept(',')) {
      cursor.deepen();
      const right = parseAssignment(cursor);
      left = { kind: 'binary', at, operator: ',', left, right, first, last: cursor.last };
    }
    return left;
  });
}

/** An expression that stops at a comma. */
export function parseAssignment(cursor: Cursor): Expression {
  const first = cursor.peek();
  const left = parseBinary(cursor, 1);
  const at = cursor.peek();
  if (cursor.accept('?')) {
    const yes = parseExpression(cursor);
    cursor.expect(':');
    const no = cursor.nested(() => parseAssignment(cursor));
    return { kind: 'choice', at, condition: left, yes, no, first, last: cursor.last };
  }
  if (!ASSIGNMENTS.has(at.text)) return left;
  const operator = cursor.take().text.slice(0, -1);
  const value = cursor.nested(() => parseAssignment(cursor));
  return { kind: 'assign', at, operator, target: left, value, first, last: cursor.last };
}

/** What follows the `=` of a declaration. */
export function parseInitial(cursor: Cursor): Expression {
  const at = cursor.accept('{');
  if (!at) return parseAssignment(cursor);
  const args: Expression[] = [];
  do args.push(cursor.nested(() => parseInitial(cursor)));
  while (cursor.accept(',') && !cursor.is('}'));
  return { kind: 'list', at, args, first: at, last: cursor.expect('}') };
}

export function parseBrackets(cursor: Cursor): Brackets | undefined {
  const at = cursor.accept('[');
  if (!at) return undefined;
  const length = cursor.is(']') ? undefined : parseExpression(cursor);
  return { at, length, first: at, last: cursor.expect(']') };
}

function parseBinary(cursor: Cursor, weakest: number): Expression {
  return cursor.nested(() => {
    const first = cursor.peek();
    let left = parseUnary(cursor);
    for (;;) {
      const precedence = PRECEDENCE.get(cursor.peek().text) ?? 0;
      if (precedence < weakest) return left;
      const at = cursor.take();
      cursor.deepen();
      const right = parseBinary(cursor, precedence + 1);
      left = { kind: 'binary', at, operator: at.text, left, right, first, last: cursor.last };
    }
  });
}

function parseUnary(cursor: Cursor): Expression {
  const at = cursor.peek();
  const operator = at.text;
  if (!PREFIXES.has(operator)) return parsePostfix(cursor);
  cursor.take();
  const operand = cursor.nested(() => parseUnary(cursor));
  const { last } = cursor;
  return operator.length === 2
    ? { kind: 'step', at, operator: operator[0], target: operand, postfix: false, first: at, last }
    : { kind: 'unary', at, operator, operand, first: at, last };
}

function parsePostfix(cursor: Cursor): Expression {
  return cursor.nested(() => {
    const first = cursor.peek();
    for (let base = parsePrimary(cursor); ; cursor.deepen()) {
      const at = cursor.peek();
      if (!POSTFIXES.has(at.text)) return base;
      const array = parseBrackets(cursor);
      if (array && base.kind === 'name' && cursor.is('(')) base = parseCall(cursor, base.at, array);
      else if (array) {
        const index = array.length ?? fail(at, 'The index is missing.');
        base = { kind: 'index', at, base, index, first, last: array.last };
      } else if (cursor.accept('.')) {
        const name = cursor.name();
        if (cursor.is('(') && (name.text !== 'length' || parseArguments(cursor).length > 0))
          fail(name, 'The only method is length(), which takes no arguments.');
        else if (cursor.is(')', -1)) base = { kind: 'length', at: name, base, first, last: cursor.last };
        else base = { kind: 'field', at: name, base, name: name.text, first, last: name };
      } else
        base = {
          kind: 'step',
          at,
          operator: at.text[0],
          target: base,
          postfix: true,
          first,
          last: cursor.take(),
        };
    }
  });
}

function parsePrimary(cursor: Cursor): Expression {
  // Some drivers take a precision before a constructor.
  if (cursor.edition.dialect && isPrecision(cursor.peek().text)) cursor.take();
  const at = cursor.peek();
  if (at.kind === 'number') return parseNumber(cursor);
  if (cursor.accept('true') || cursor.accept('false'))
    return { kind: 'literal', at, type: 'bool', value: Number(at.text === 'true'), first: at, last: at };
  if (cursor.accept('(')) {
    const inner = parseExpression(cursor);
    cursor.expect(')');
    return inner;
  }
  const keyword = cursor.keyword();
  if (keyword === 'type') return parseCall(cursor, cursor.take(), parseBrackets(cursor));
  if (keyword || at.kind !== 'name') cursor.unexpected('an expression');
  cursor.take();
  return cursor.is('(') ? parseCall(cursor, at) : { kind: 'name', at, name: at.text, first: at, last: at };
}

function parseCall(cursor: Cursor, at: Token, array?: Brackets): Expression {
  const args = parseArguments(cursor);
  return { kind: 'call', at, name: at.text, array, args, first: at, last: cursor.last };
}

const parseArguments = (cursor: Cursor): Expression[] => cursor.bracketedList(() => parseAssignment(cursor));

function parseNumber(cursor: Cursor): Expression {
  const at = cursor.take();
  const float = FLOAT.exec(at.text)?.[1];
  const value = float ? Number(float) : (integerOf(at) ?? fail(at, `"${at.text}" is not a number.`));
  const type = float ? 'float' : /u$/i.test(at.text) ? 'uint' : 'int';
  if (cursor.edition.version === 100 && (type === 'uint' || (float && float !== at.text)))
    fail(at, `The suffix of "${at.text}" needs "#version 300 es".`);
  return { kind: 'literal', at, type, value, first: at, last: at };
}
