import { closerOf, isName, nestingOf, splitAt, type Token } from './tokens.ts';

/** One name in a declaration. */
export interface Declarator {
  name: Token;
  /** With its brackets; empty unless it is an array. */
  size: Token[];
  /** What follows the `=`, if there is one. */
  value?: Token[];
}

/** Variables, a struct or a uniform block. */
export interface Declaration {
  /** `uniform`, `in`, `out`, `const` and the like, without any layout. */
  qualifiers: string[];
  type: Token;
  /** What is between the braces of a struct or a block. */
  members?: Declaration[];
  isBlock: boolean;
  declarators: Declarator[];
}

const QUALIFIER =
  /^(uniform|varying|attribute|in|out|const|invariant|precise|flat|smooth|centroid|noperspective|sample|(high|medium|low)p)$/;

export const isQualifier = (word: string): boolean => QUALIFIER.test(word);

/** Cuts a shader into what stands at its top level: functions, and statements with their semicolons. */
export function statementsOf(tokens: readonly Token[]): Token[][] {
  const statements: Token[][] = [];
  let start = 0;
  let depth = 0;
  let isFunction = false;
  tokens.forEach(({ text }, at) => {
    if (depth === 0 && text === '{') isFunction = tokens[at - 1]?.text === ')';
    depth += nestingOf(text);
    if (depth === 0 && (text === ';' || (text === '}' && isFunction))) {
      statements.push(tokens.slice(start, at + 1));
      start = at + 1;
    }
  });
  return start < tokens.length ? [...statements, tokens.slice(start)] : statements;
}

/** The name of the function that a statement defines. */
export function functionNameOf(statement: readonly Token[]): Token | undefined {
  if (statement.at(-1)?.text !== '}') return undefined;
  return statement[statement.findIndex(({ text }) => text === '(') - 1];
}

/** Undefined for anything else, and for what is malformed: that is the driver's to report. */
export function readDeclaration(statement: readonly Token[]): Declaration | undefined {
  if (statement.at(-1)?.text !== ';') return undefined;
  const qualifiers: string[] = [];
  let at = 0;
  for (; at < statement.length; at++) {
    const { text } = statement[at];
    if (text === 'layout' && statement[at + 1].text === '(') at = closerOf(statement, at + 1);
    else if (isQualifier(text)) qualifiers.push(text);
    else break;
  }

  const isStruct = statement[at]?.text === 'struct';
  if (isStruct) at++;
  const type = statement[at++];
  if (!isName(type?.text)) return undefined;

  const bracketed = (opener: string): Token[] => {
    const start = at;
    if (statement[at]?.text === opener) at = closerOf(statement, at) + 1;
    return statement.slice(start, at);
  };
  const body = bracketed('{');
  // GLSL ES has no struct defined inside another.
  if (body.some(({ text }, place) => place > 0 && text === '{')) return undefined;
  const members = statementsOf(body.slice(1, -1)).map(readDeclaration);
  const typeSize = bracketed('[');
  const rest = statement.slice(at, -1);
  const declarators =
    rest.length === 0 ? [] : splitAt(rest, ',').map((part) => readDeclarator(part, typeSize));
  if (!declarators.every((each) => each !== undefined) || !members.every((each) => each !== undefined))
    return undefined;
  const hasBody = body.length > 0;
  return {
    qualifiers,
    type,
    members: hasBody ? members : undefined,
    isBlock: hasBody && !isStruct,
    declarators,
  };
}

function readDeclarator(tokens: Token[], typeSize: Token[]): Declarator | undefined {
  const [name] = tokens;
  const end = tokens[1]?.text === '[' ? closerOf(tokens, 1) + 1 : 1;
  if (!isName(name?.text) || (end < tokens.length && tokens[end].text !== '=')) return undefined;
  return {
    name,
    size: end > 1 ? tokens.slice(1, end) : typeSize,
    value: end < tokens.length ? tokens.slice(end + 1) : undefined,
  };
}

/** Plain declarations of these names, without values. */
export function declare(
  prefix: string,
  { type, declarators, qualifiers = [] }: Pick<Declaration, 'type' | 'declarators'> & Partial<Declaration>,
): Token[] {
  const head = [prefix, ...qualifiers.filter((word) => word.endsWith('p')), type.text].join(' ');
  return declarators.flatMap(({ name, size }) => [
    { text: `${head} ${name.text}`.trim(), line: type.line },
    ...size,
    { text: ';', line: type.line },
  ]);
}
