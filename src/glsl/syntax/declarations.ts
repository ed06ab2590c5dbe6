import { fail } from '../source/error.ts';
import type { Cursor } from './cursor.ts';
import { parseAssignment, parseBrackets, parseInitial } from './expressions.ts';
import type { Declaration, Declarator, Open, Prototype, Qualifier, TypeName, Variables } from './tree.ts';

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
export function parseDeclaration(cursor: Cursor): Open<Declaration> {
  const at = cursor.peek();
  const ended = <T>(declaration: T): T => {
    cursor.expect(';');
    return declaration;
  };
  if (cursor.accept('precision')) return ended({ kind: 'precision', at, type: parseType(cursor) });

  const qualifiers = parseQualifiers(cursor);
  if (cursor.is(';')) return ended({ kind: 'qualifiers', at, qualifiers, names: [] });
  if (at.text === 'invariant' && cursor.isName() && (cursor.is(';', 1) || cursor.is(',', 1)))
    return ended({ kind: 'qualifiers', at, qualifiers, names: cursor.list(() => cursor.name()) });
  if (qualifiers.length > 0 && cursor.isName() && cursor.is('{', 1)) {
    const name = cursor.name();
    const members = parseMembers(cursor);
    const type = { at: name, qualifiers, name: name.text, members, first: at, last: cursor.last };
    const instance = isFollowedByName(cursor, type) ? parseDeclarator(cursor) : undefined;
    return ended({ kind: 'uniformBlock', at, type, instance });
  }

  const type = parseType(cursor, qualifiers);
  if (cursor.isFreeName() && cursor.is('(', 1)) return parsePrototype(cursor, type);
  if (type.name === 'void' && cursor.is('{', 1))
    fail(cursor.peek(), `${cursor.peek().text} is not written as a function, with ( ) and then { }.`);
  // The grammar lets the first name be left out, as in `int, a;`.
  const names = cursor.accept(',') || isFollowedByName(cursor, type) ? parseDeclarators(cursor) : [];
  return ended({ kind: 'variables', at, type, names });
}

/** After a struct's braces, a keyword or two names start the next declaration, and a semicolon is missing. */
const isFollowedByName = (cursor: Cursor, { members }: TypeName): boolean =>
  members ? cursor.isFreeName() && cursor.peek(1).kind !== 'name' : !cursor.is(';');

/** The `bool more = i < n` of a loop's condition. */
export function parseCondition(cursor: Cursor): Variables {
  const type = parseType(cursor);
  const at = cursor.name();
  cursor.expect('=');
  const name = { at, name: at.text, initial: parseAssignment(cursor), first: at, last: cursor.last };
  return { kind: 'variables', at, type, names: [name], first: type.first, last: name.last };
}

function parseQualifiers(cursor: Cursor): Qualifier[] {
  const qualifiers: Qualifier[] = [];
  while (cursor.keyword() === 'qualifier') {
    const at = cursor.take();
    const layout = at.text === 'layout' ? parseLayout(cursor) : undefined;
    qualifiers.push({ at, text: at.text, layout, first: at, last: cursor.last });
  }
  return qualifiers;
}

function parseLayout(cursor: Cursor): Qualifier['layout'] {
  const layout: Qualifier['layout'] = [];
  cursor.expect('(');
  do layout.push({ name: cursor.name(), value: cursor.accept('=') && parseAssignment(cursor) });
  while (cursor.accept(','));
  cursor.expect(')');
  return layout;
}

function parseType(cursor: Cursor, qualifiers = parseQualifiers(cursor)): TypeName {
  const at = cursor.peek();
  const isStruct = cursor.accept('struct');
  if (!isStruct && cursor.keyword() !== 'type' && !cursor.isName()) cursor.unexpected('a type');
  const name = !isStruct ? cursor.take().text : cursor.is('{') ? '' : cursor.name().text;
  const members = isStruct && parseMembers(cursor);
  const array = parseBrackets(cursor);
  return { at, qualifiers, name, members, array, first: qualifiers[0]?.first ?? at, last: cursor.last };
}

function parseMembers(cursor: Cursor): Variables[] {
  const members: Variables[] = [];
  cursor.expect('{');
  do {
    const type = cursor.nested(() => parseType(cursor));
    const names = parseDeclarators(cursor);
    const last = cursor.expect(';');
    members.push({ kind: 'variables', at: type.at, type, names, first: type.first, last });
  } while (!cursor.accept('}'));
  return members;
}

function parseDeclarator(cursor: Cursor, takesValue = false): Declarator {
  const at = cursor.name();
  const array = parseBrackets(cursor);
  if (cursor.is('[')) fail(cursor.peek(), 'GLSL ES has no arrays of arrays.');
  const initial = takesValue && cursor.accept('=') ? parseInitial(cursor) : undefined;
  return { at, name: at.text, array, initial, first: at, last: cursor.last };
}

const parseDeclarators = (cursor: Cursor): Declarator[] => cursor.list(() => parseDeclarator(cursor, true));

function parsePrototype(cursor: Cursor, returns: TypeName): Open<Prototype> {
  const at = cursor.name();
  const parameters = cursor.bracketedList(() => {
    const type = parseType(cursor);
    const isUnnamed = cursor.is(',') || cursor.is(')');
    if (isUnnamed) return { type, at: type.at, name: '', first: type.first, last: type.last };
    return { type, ...parseDeclarator(cursor) };
  });
  return { kind: 'function', at, returns, name: at.text, parameters };
}
