// JavaScript as a tree, with the variable that each name in it stands for.
import { type AnyNode, type Comment, type Program, parse } from 'acorn';
import { analyze, type Variable } from 'eslint-scope';
import { OPTIONS } from './parse.ts';

export interface Script extends Scopes {
  file: string;
  /** The text without its types. Every line keeps its number. */
  code: string;
  program: Program;
  comments: Comment[];
}

interface Scopes {
  /** For each identifier that declares or uses one. */
  variableOf: Map<AnyNode, Variable>;
  /** Those of the top level, imports too. */
  variables: Map<string, Variable>;
  /** The names that it uses and does not declare. */
  globals: Set<string>;
}

/** Throws the parser's own errors. */
export function analyse(code: string, file: string): Script {
  const comments: Comment[] = [];
  const sourceFile = linesIn(code);
  const options = { ...OPTIONS, locations: false, ranges: true, directSourceFile: sourceFile as never };
  const program = parse(code, { ...options, sourceType: 'module', onComment: comments });
  for (const comment of comments) Object.assign(comment, { sourceFile });
  // Of a library, only the modules that are linked are ever asked for their scopes.
  let known: Scopes | undefined;
  const scopes = () => (known ??= scopesOf(program));
  return {
    file,
    code,
    program,
    comments,
    get variableOf() {
      return scopes().variableOf;
    },
    get variables() {
      return scopes().variables;
    },
    get globals() {
      return scopes().globals;
    },
  };
}

function linesIn(code: string): (offset: number) => number {
  const lines = new Uint32Array(code.length + 1);
  let [start, line] = [0, 1];
  for (const { length } of code.split(/[\n\u2028\u2029]/)) {
    lines.fill(line++, start, start + length + 1);
    start += length + 1;
  }
  return (offset) => lines[offset];
}

function scopesOf(program: Program): Scopes {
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
