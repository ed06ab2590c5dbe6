import { integerOf } from '../preprocessor/tokens.ts';
import { fail } from '../source/error.ts';
import type { Cursor } from './cursor.ts';
import { parseAssignment, parseBrackets } from './expressions.ts';
import type { Declaration, Declarator, Prototype, Qualifier, TypeName, Variables } from './tree.ts';

/** A qualifier, or a type and then a name, can begin nothing else. */
export function startsDeclaration(cursor: Cursor): boolean {
  if (cursor.keyword() === 'qualifier' || cursor.is('struct') || cursor.is('precision')) return true;
  const isType = cursor.keyword() === 'type';
  if (!isType && !cursor.isName()) return false;
  let ahead = 1;
  for (let depth = 0; (depth > 0 || cursor.is('[', ahead)) && cursor.peek(ahead).kind !== 'end'; ahead++)
    depth += Number(cursor.is('[', ahead)) - Number(cursor.is(']', ahead));
  return isType ? !cursor.is('(', ahead) : cursor.peek(ahead).kind === 'name';
}

/** Stops before a function's body or semicolon, and after any other declaration's semicolon. */
export function parseDeclaration(cursor: Cursor): Declaration {
  const at = cursor.peek();
  const ended = <T>(declaration: T): T => {
    cursor.expect(';');
    return declaration;
  };
  if (cursor.accept('precision')) return ended({ kind: 'precision', at, type: parseType(cursor) });

  const qualifiers = parseQualifiers(cursor);
  if (qualifiers.length > 0 && cursor.is(';'))
    return ended({ kind: 'qualifiers', at, qualifiers, names: [] });
  if (at.text === 'invariant' && cursor.isName() && (cursor.is(';', 1) || cursor.is(',', 1))) {
    const names = [cursor.name()];
    while (cursor.accept(',')) names.push(cursor.name());
    return ended({ kind: 'qualifiers', at, qualifiers, names });
  }
  if (qualifiers.length > 0 && cursor.isName() && cursor.is('{', 1)) {
    const type = { at, qualifiers, name: cursor.name().text, members: parseMembers(cursor) };
    return ended({
      kind: 'uniformBlock',
      at,
      type,
      instance: cursor.is(';') ? undefined : parseDeclarator(cursor),
    });
  }

  const type = parseType(cursor, qualifiers);
  if (cursor.isName() && cursor.is('(', 1)) return parsePrototype(cursor, type);
  return ended({ kind: 'variables', at, type, names: cursor.is(';') ? [] : parseDeclarators(cursor) });
}

/** The `bool more = i < n` of a loop's condition. */
export function parseCondition(cursor: Cursor): Variables {
  const type = parseType(cursor);
  const at = cursor.name();
  cursor.expect('=');
  return { kind: 'variables', at, type, names: [{ at, name: at.text, initial: parseAssignment(cursor) }] };
}

function parseQualifiers(cursor: Cursor): Qualifier[] {
  const qualifiers: Qualifier[] = [];
  while (cursor.keyword() === 'qualifier') {
    const token = cursor.take();
    qualifiers.push(token.text === 'layout' ? { ...token, layout: parseLayout(cursor) } : token);
  }
  return qualifiers;
}

function parseLayout(cursor: Cursor): Qualifier['layout'] {
  const layout: Qualifier['layout'] = [];
  cursor.expect('(');
  do {
    const name = cursor.name();
    const value = cursor.accept('=') && (integerOf(cursor.take()) ?? fail(name, 'Expected a whole number.'));
    layout.push({ name, value });
  } while (cursor.accept(','));
  cursor.expect(')');
  return layout;
}

function parseType(cursor: Cursor, qualifiers = parseQualifiers(cursor)): TypeName {
  const at = cursor.peek();
  if (cursor.accept('struct')) {
    const name = cursor.is('{') ? '' : cursor.name().text;
    return { at, qualifiers, name, members: parseMembers(cursor), array: parseBrackets(cursor) };
  }
  if (cursor.keyword() !== 'type' && !cursor.isName()) cursor.unexpected('a type');
  return { at, qualifiers, name: cursor.take().text, array: parseBrackets(cursor) };
}

function parseMembers(cursor: Cursor): Variables[] {
  const members: Variables[] = [];
  cursor.expect('{');
  do {
    const type = cursor.nested(() => parseType(cursor));
    members.push({ kind: 'variables', at: type.at, type, names: parseDeclarators(cursor) });
    cursor.expect(';');
  } while (!cursor.accept('}'));
  return members;
}

function parseDeclarator(cursor: Cursor): Declarator {
  const at = cursor.name();
  const array = parseBrackets(cursor);
  if (cursor.is('[')) fail(cursor.peek(), 'GLSL ES has no arrays of arrays.');
  return { at, name: at.text, array };
}

function parseDeclarators(cursor: Cursor): Declarator[] {
  const names: Declarator[] = [];
  do names.push({ ...parseDeclarator(cursor), initial: cursor.accept('=') && parseAssignment(cursor) });
  while (cursor.accept(','));
  return names;
}

function parsePrototype(cursor: Cursor, returns: TypeName): Prototype {
  const at = cursor.name();
  const parameters: Prototype['parameters'] = [];
  cursor.expect('(');
  if (cursor.is('void') && cursor.is(')', 1)) cursor.take();
  if (!cursor.is(')')) {
    do {
      const type = parseType(cursor);
      const isUnnamed = cursor.is(',') || cursor.is(')');
      parameters.push({ type, ...(isUnnamed ? { at: type.at, name: '' } : parseDeclarator(cursor)) });
    } while (cursor.accept(','));
  }
  cursor.expect(')');
  return { kind: 'function', at, returns, name: at.text, parameters };
}
