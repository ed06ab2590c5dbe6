// A file of JavaScript or TypeScript as a tree, with the variable that each name in it stands for.
import { type AnyNode, type Comment, type Program, parse } from 'acorn';
import { analyze, type Variable } from 'eslint-scope';
import { transform } from 'sucrase';
import { OPTIONS, syntaxProblem } from './parse.ts';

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

/** A page reads the same files again at every keystroke, and an export reads a sketch under two names. */
const lastRead = new Map<string, { text: string; script: Script }>();

const hasTypes = (file: string): boolean => /\.m?ts$/i.test(file);

/** Throws a problem at the line of a syntax error. */
export function readScript(text: string, file: string): Script {
  const same = [...lastRead.values()].find(
    (last) => last.text === text && hasTypes(last.script.file) === hasTypes(file),
  );
  const script = same?.script ?? parseScript(text.replace(/\r\n?/g, '\n'), file);
  lastRead.set(file, { text, script });
  return script.file === file ? script : extend(script, { file });
}

/** A copy would work out the script's scopes. */
export const extend = <More extends object>(script: Script, more: More): Script & More =>
  Object.assign(Object.create(script), more);

/** For text that may be half typed. */
export function tryToRead(text: string, file: string): Script | undefined {
  try {
    return readScript(text, file);
  } catch {
    return undefined;
  }
}

function parseScript(text: string, file: string): Script {
  try {
    const { code } = hasTypes(file)
      ? transform(text, { transforms: ['typescript'], disableESTransforms: true })
      : { code: text };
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
  } catch (error) {
    throw syntaxProblem(error, file);
  }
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
