// A line that was carried from one twin to the other, with some of its old words still in it.
import { codeOf, type Token } from '../../glsl/preprocessor/tokens.ts';
import { tokensOf } from '../../javascript/parse.ts';
import { FILES } from './draft.ts';

const SIZES: Record<string, string> = { width: 'u_resolution.x', height: 'u_resolution.y' };

/** Of the call whose name is at `at`, in code that need not parse. NaN if there is no call. */
export function argumentCount(code: readonly Token[], at: number): number {
  if (code[at + 1].text !== '(') return NaN;
  let [count, depth] = [1, 0];
  for (const { text } of code.slice(at + 1)) {
    depth += Number(text === '(') - Number(text === ')');
    if (depth === 0) break;
    if (depth === 1 && text === ',') count++;
  }
  return count;
}

function slipInShader(line: string, message: string): string | undefined {
  const code = codeOf(line);
  const words = code.map(({ text }) => text);
  const memberOf = (object: string) =>
    words.find((word, at) => words[at - 2] === object && words[at - 1] === '.' && word.length > 1);
  if (['const', 'let', 'var'].includes(words[0]) && words[2] === '=')
    return `In GLSL a variable starts with its type, as in float ${words[1]} = 1.0;`;
  const method = memberOf('Math');
  if (method && method !== method.toUpperCase()) return `GLSL has no Math: write ${method}() by itself.`;
  const axis = /"([xy])" is not declared/.exec(message)?.[1];
  if (axis) return `In the shader, ${axis} is called gl_FragCoord.${axis}.`;
  const input = memberOf('u');
  if (input) return `In the shader, u.${input} is called ${SIZES[input] ?? `u_${input}`}.`;
  if (words.some((word, at) => word === 'length' && argumentCount(code, at) > 1))
    return 'In GLSL, length takes one vector, as in length(vec2(a, b)).';
  const sign = words.find((word, at) => (word === '==' || word === '!=') && words[at + 1] === '=');
  return sign && `GLSL writes ${sign} for ${sign}=.`;
}

const VECTORS = ['vec2', 'vec3', 'vec4', 'ivec2', 'ivec3', 'ivec4'];

/** The line need not parse, so only its words are read. */
function slipInLoop(line: string): string | undefined {
  const tokens = tokensOf(line);
  const words = tokens.map(({ text }) => text);
  if (['float', 'int', 'bool', ...VECTORS].includes(words[0]) && tokens[1]?.type.label === 'name')
    return `JavaScript names no types: write const in place of ${words[0]}.`;
  if (words.includes('gl_FragCoord'))
    return 'In the loop, gl_FragCoord.x is called x, and gl_FragCoord.y is called y.';
  if (words.includes('u_resolution'))
    return 'In the loop, u_resolution is two numbers: u.width and u.height.';
  const uniform = words.find((word) => word.startsWith('u_'));
  if (uniform) return `In the loop, ${uniform} is called u.${uniform.slice(2)}.`;
  const vector = words.find((word, at) => VECTORS.includes(word) && words[at + 1] === '(');
  return vector && `The loop has no ${vector}: it works with the numbers one at a time.`;
}

/** A hint for an error in `file`. `line` is the text of the line that it names. */
export const slipIn = (file: string | undefined, line: string, message: string): string | undefined =>
  file === FILES.cpu ? slipInLoop(line) : slipInShader(line, message);
