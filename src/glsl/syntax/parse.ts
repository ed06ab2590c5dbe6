import type { Edition } from '../preprocessor/rules.ts';
import type { Token } from '../preprocessor/tokens.ts';
import { fail } from '../source/error.ts';
import { neverClosed } from './brackets.ts';
import { Cursor } from './cursor.ts';
import { parseCondition, parseDeclaration, startsDeclaration } from './declarations.ts';
import { parseAssignment, parseExpression } from './expressions.ts';
import type { Declaration, Expression, Loop, NodeOf, Open, Statement } from './tree.ts';

export interface Parsed {
  declarations: Declaration[];
  /** Keywords of GLSL ES 3.00 that are names in this shader. */
  ownWords: ReadonlySet<string>;
}

/** Takes tokens whose last is `end`, and throws at the first fault. */
export function parse(tokens: readonly Token[], edition: Edition): Parsed {
  const cursor = new Cursor(tokens, edition);
  const declarations: Declaration[] = [];
  while (cursor.peek().kind !== 'end') declarations.push(cursor.spanning(() => parseGlobal(cursor)));
  return { declarations, ownWords: cursor.ownWords };
}

function parseGlobal(cursor: Cursor): Open<Declaration> {
  const declaration = parseDeclaration(cursor);
  if (declaration.kind !== 'function') return declaration;
  if (cursor.is('{')) declaration.body = parseBlock(cursor);
  else cursor.expect(';');
  return declaration;
}

function parseBlock(cursor: Cursor): NodeOf<'block'> {
  const at = cursor.expect('{');
  const body: Statement[] = [];
  while (!cursor.accept('}')) {
    if (cursor.peek().kind === 'end') neverClosed(at);
    body.push(parseStatement(cursor));
  }
  return { kind: 'block', at, body, first: at, last: cursor.last };
}

function parseStatement(cursor: Cursor): Statement {
  const parseOpen = () => (cursor.keyword() === 'other' && parseKeyworded(cursor)) || parseSimple(cursor);
  return cursor.nested(() => (cursor.is('{') ? parseBlock(cursor) : cursor.spanning(parseOpen)));
}

function parseSimple(cursor: Cursor): Open<Statement> {
  const at = cursor.peek();
  if (cursor.edition.dialect && cursor.is('stage') && cursor.peek(2).kind === 'string')
    return parseStage(cursor);
  if (!startsDeclaration(cursor)) return { kind: 'expression', at, expression: parseUntil(cursor, ';') };
  const declaration = parseDeclaration(cursor);
  if (declaration.kind === 'function') fail(declaration.at, 'A function cannot be declared inside another.');
  return declaration;
}

function parseStage(cursor: Cursor): Open<Statement> {
  const at = cursor.take();
  cursor.expect('(');
  const name = cursor.take().text.slice(1, -1);
  cursor.expect(',');
  const value = parseAssignment(cursor);
  cursor.expect(')');
  cursor.expect(';');
  return { kind: 'stage', at, name, value };
}

function parseKeyworded(cursor: Cursor): Open<Statement> | undefined {
  const at = cursor.peek();
  if (cursor.accept('if')) {
    const condition = parseBracketed(cursor);
    const yes = parseStatement(cursor);
    return { kind: 'if', at, condition, yes, no: cursor.accept('else') && parseStatement(cursor) };
  }
  if (cursor.accept('for')) {
    cursor.expect('(');
    const start = cursor.spanning(() => parseSimple(cursor));
    const condition = cursor.is(';') ? undefined : parseLoopCondition(cursor);
    cursor.expect(';');
    const step = parseUntil(cursor, ')');
    return { kind: 'loop', at, start, condition, step, body: parseStatement(cursor) };
  }
  if (cursor.accept('while')) {
    cursor.expect('(');
    const condition = parseLoopCondition(cursor);
    cursor.expect(')');
    return { kind: 'loop', at, condition, body: parseStatement(cursor) };
  }
  if (cursor.accept('do')) {
    const body = parseStatement(cursor);
    cursor.expect('while');
    const condition = parseBracketed(cursor);
    cursor.expect(';');
    return { kind: 'loop', at, condition, body, testsLast: true };
  }
  if (cursor.accept('switch'))
    return { kind: 'switch', at, selector: parseBracketed(cursor), body: parseBlock(cursor).body };
  if (cursor.accept('case') || cursor.accept('default')) {
    const label = at.text === 'case' ? parseExpression(cursor) : undefined;
    cursor.expect(':');
    return { kind: 'case', at, label };
  }
  if (cursor.accept('return')) return { kind: 'return', at, value: parseUntil(cursor, ';') };
  if (at.text !== 'break' && at.text !== 'continue' && at.text !== 'discard') return undefined;
  cursor.take();
  cursor.expect(';');
  return { kind: at.text, at };
}

const parseLoopCondition = (cursor: Cursor): Loop['condition'] =>
  startsDeclaration(cursor) ? parseCondition(cursor) : parseExpression(cursor);

function parseBracketed(cursor: Cursor) {
  cursor.expect('(');
  return cursor.is(')') ? cursor.unexpected('an expression') : (parseUntil(cursor, ')') as Expression);
}

/** An expression, or none, and then `end`. */
function parseUntil(cursor: Cursor, end: string): Expression | undefined {
  const expression = cursor.is(end) ? undefined : parseExpression(cursor);
  cursor.expect(end);
  return expression;
}
