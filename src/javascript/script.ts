// A file of JavaScript or TypeScript as a tree, with the variable that each name in it stands for.
import { type AnyNode, type Comment, type Program, parse } from 'acorn';
import { analyze, type Variable } from 'eslint-scope';
import { transform } from 'sucrase';
import { OPTIONS, syntaxProblem } from './parse.ts';

export interface Script {
  file: string;
  /** The text without its types. Every line keeps its number. */
  code: string;
  program: Program;
  comments: Comment[];
  /** For each identifier that declares or uses one. */
  variableOf: Map<AnyNode, Variable>;
  /** Those of the top level, imports too. */
  variables: Map<string, Variable>;
  /** The names that it uses and does not declare. */
  globals: Set<string>;
}

/** A page reads the same files again at every keystroke, and at every change of a parameter. */
const lastRead = new Map<string, { text: string; script: Script }>();

/** Throws a problem at the line of a syntax error. */
export function readScript(text: string, file: string): Script {
  const last = lastRead.get(file);
  if (last?.text === text) return last.script;
  const parsed = parseModule(text.replace(/\r\n?/g, '\n'), file);
  const script = { file, ...parsed, ...scopesOf(parsed.program) };
  lastRead.set(file, { text, script });
  return script;
}

/** For text that may be half typed. */
export function tryToRead(text: string, file: string): Script | undefined {
  try {
    return readScript(text, file);
  } catch {
    return undefined;
  }
}

function parseModule(text: string, file: string): Pick<Script, 'code' | 'program' | 'comments'> {
  try {
    const { code } = /\.m?ts$/i.test(file)
      ? transform(text, { transforms: ['typescript'], disableESTransforms: true })
      : { code: text };
    const comments: Comment[] = [];
    return {
      code,
      comments,
      program: parse(code, { ...OPTIONS, sourceType: 'module', onComment: comments }),
    };
  } catch (error) {
    throw syntaxProblem(error, file);
  }
}

function scopesOf(program: Program): Pick<Script, 'variableOf' | 'variables' | 'globals'> {
  // acorn and eslint-scope each have types of their own for the same tree.
  const { scopes } = analyze(program as never, { ecmaVersion: 2022, sourceType: 'module', ignoreEval: true });
  const variableOf = new Map<unknown, Variable>();
  for (const variable of scopes.flatMap(({ variables }) => variables)) {
    const { identifiers, references } = variable;
    // Inside a class its own name is a second variable, which must go with the first.
    const first = variableOf.get(identifiers[0]) ?? variable;
    for (const node of [...identifiers, ...references.map(({ identifier }) => identifier)])
      variableOf.set(node, first);
  }
  const [outside, top] = scopes;
  return {
    variableOf: variableOf as Script['variableOf'],
    variables: top.set,
    globals: new Set(outside.through.map(({ identifier }) => identifier.name)),
  };
}
