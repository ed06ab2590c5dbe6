import { isName, nestingOf, ShaderFault, type Token, wordsOf } from './tokens.ts';

interface Macro {
  /** Missing unless it is called like a function. */
  params?: string[];
  body: string[];
}

export class Macros extends Map<string, Macro> {
  /** How many tokens they have been expanded to, in the whole shader. */
  made = 0;
}

/** A token that came out of macros, which it may not call again. */
interface Expanded extends Token {
  within?: readonly string[];
}

const MOST_TOKENS = 250_000;
const DEEPEST = 200;

/** Reads what follows `#define`. */
export function readMacro(text: string, line: number): [name: string, macro: Macro] {
  const [, name, params, body] = /^\s*([A-Za-z_]\w*)(?:\(([^)]*)\))?(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new ShaderFault('compile', '#define needs a name.', line);
  return [
    name,
    { params: params === undefined ? undefined : (params.match(/\w+/g) ?? []), body: wordsOf(body) },
  ];
}

/** Replaces macros by their bodies, which take the line of the call. */
export function expandMacros(tokens: readonly Token[], macros: Macros): Token[] {
  function expand(input: readonly Expanded[], depth: number): Expanded[] {
    const output: Expanded[] = [];
    const waiting = input.toReversed();
    for (let token = waiting.pop(); token; token = waiting.pop()) {
      const { text, line, within = [] } = token;
      const macro = within.includes(text) ? undefined : macros.get(text);
      if (!macro || (macro.params && waiting.at(-1)?.text !== '(')) {
        output.push(text === '__LINE__' ? { text: String(line), line } : token);
        continue;
      }
      if (depth + within.length > DEEPEST)
        throw new ShaderFault('limit', `Macros are nested more than ${DEEPEST} deep.`, line);

      const body = substitute(
        token,
        macro,
        macro.params ? takeArguments(token, macro.params, waiting) : [],
        depth,
      );
      for (let i = body.length - 1; i >= 0; i--) waiting.push(body[i]);
    }
    return output;
  }

  function substitute(call: Expanded, { params = [], body }: Macro, args: Expanded[][], depth: number) {
    const { line } = call;
    const within = [...(call.within ?? []), call.text];
    const values = args.map((arg) => expand(arg, depth + 1));
    const result: Expanded[] = [];
    body.forEach((text, i) => {
      if (text === '##') return;
      const isPasted = body[i - 1] === '##';
      const given = (isPasted || body[i + 1] === '##' ? args : values)[params.indexOf(text)];
      macros.made += given?.length ?? 1;
      if (macros.made > MOST_TOKENS)
        throw new ShaderFault('limit', `The macros expand to more than ${MOST_TOKENS} words.`, line);
      (given ?? [{ text, line }]).forEach((part: Expanded, place) => {
        const start = isPasted && place === 0 ? (result.pop()?.text ?? '') : '';
        const hidden = isName(part.text) && part.within ? [...new Set([...within, ...part.within])] : within;
        result.push({ text: start + part.text, line, within: hidden });
      });
    });
    return result;
  }

  return expand(tokens, 0);
}

/** Takes `( … )` off the end of the waiting tokens. */
function takeArguments(call: Token, params: readonly string[], waiting: Expanded[]): Expanded[][] {
  const args: Expanded[][] = [[]];
  waiting.pop();
  for (let depth = 0, token = waiting.pop(); depth > 0 || token?.text !== ')'; token = waiting.pop()) {
    if (!token)
      throw new ShaderFault('compile', `The call of the macro ${call.text} is never closed.`, call.line);
    // Only round brackets keep a comma inside an argument.
    if (token.text === '(' || token.text === ')') depth += nestingOf(token.text);
    if (depth === 0 && token.text === ',') args.push([]);
    else args[args.length - 1].push(token);
  }
  const count = params.length === 0 && args[0].length === 0 ? 0 : args.length;
  if (count === params.length) return args;
  throw new ShaderFault(
    'compile',
    `The macro ${call.text} takes ${params.length} arguments, not ${count}.`,
    call.line,
  );
}
