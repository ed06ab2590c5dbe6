import { fail } from '../source/error.ts';
import { Cursor } from './cursor.ts';
import { parseCondition, parseDeclaration, startsDeclaration } from './declarations.ts';
import { parseExpression } from './expressions.ts';
import type { Preprocessed } from './preprocess.ts';
import type { Declaration, Expression, Loop, Statement } from './tree.ts';

export function parse({ tokens, version }: Pick<Preprocessed, 'tokens' | 'version'>): Declaration[] {
  const cursor = new Cursor(tokens, version);
  const declarations: Declaration[] = [];
  while (cursor.peek().kind !== 'end') {
    if (cursor.is(';')) fail(cursor.peek(), 'A semicolon cannot stand by itself outside a function.');
    const declaration = parseDeclaration(cursor);
    if (declaration.kind === 'function' && !cursor.accept(';')) declaration.body = parseBlock(cursor);
    declarations.push(declaration);
  }
  return declarations;
}

function parseBlock(cursor: Cursor): Statement[] {
  const open = cursor.expect('{');
  const body: Statement[] = [];
  while (!cursor.accept('}')) {
    if (cursor.peek().kind === 'end') fail(open, 'This "{" is never closed.');
    body.push(parseStatement(cursor));
  }
  return body;
}

const parseStatement = (cursor: Cursor): Statement =>
  cursor.nested(() => (cursor.keyword() === 'other' && parseKeyworded(cursor)) || parsePlain(cursor));

function parsePlain(cursor: Cursor): Statement {
  const at = cursor.peek();
  return cursor.is('{') ? { kind: 'block', at, body: parseBlock(cursor) } : parseSimple(cursor);
}

function parseSimple(cursor: Cursor): Statement {
  const at = cursor.peek();
  if (!startsDeclaration(cursor)) return { kind: 'expression', at, expression: parseUntil(cursor, ';') };
  const declaration = parseDeclaration(cursor);
  if (declaration.kind === 'function') fail(declaration.at, 'A function cannot be declared inside another.');
  return declaration;
}

function parseKeyworded(cursor: Cursor): Statement | undefined {
  const at = cursor.peek();
  if (cursor.accept('if')) {
    const condition = parseBracketed(cursor);
    const yes = parseStatement(cursor);
    return { kind: 'if', at, condition, yes, no: cursor.accept('else') && parseStatement(cursor) };
  }
  if (cursor.accept('for')) {
    cursor.expect('(');
    const start = parseSimple(cursor);
    const condition = cursor.is(';') ? undefined : parseLoopCondition(cursor);
    cursor.expect(';');
    return {
      kind: 'loop',
      at,
      start,
      condition,
      step: parseUntil(cursor, ')'),
      body: parseStatement(cursor),
    };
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
    return { kind: 'switch', at, selector: parseBracketed(cursor), body: parseBlock(cursor) };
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
