// A line that was carried from one twin to the other, with some of its old words still in it.
import { codeOf, type Token } from '../../glsl/preprocessor/tokens.ts';
import { tokensOf } from '../../javascript/parse.ts';
import { FILES } from './draft.ts';
import { CALLS, INCLUDE_P5, placeIn, VARIABLES } from './from-p5.ts';
import type { P5Twin } from './load-p5.ts';
import { typeOf } from './starters.ts';

/** The p5 sketch that a shader is a port of. */
export type Ported = Pick<P5Twin, 'info' | 'uses'>;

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

/** For a name that a shader does not declare. */
function nameFromP5(name: string, member: string | undefined, ported?: Ported): string | undefined {
  if (Object.hasOwn(VARIABLES, name)) return VARIABLES[name].hint;
  if (!ported) return undefined;
  if (name === 'x' || name === 'y')
    return `For p5's ${name}, write this first: ${placeIn(ported.uses)[name]}`;
  const { params } = ported.info;
  const key = name === 'params' && member ? member : name.replace(/^u_/, '');
  const type = Object.hasOwn(params, key) && typeOf(params[key], true);
  if (type) return `In the shader, the control ${key} is u_${key} by itself, after uniform ${type} u_${key};`;
  if (!ported.uses.has(name)) return undefined;
  const [control] = Object.keys(params);
  const fromControl = control ? ` If it comes from a control, take that, such as u_${control}.` : '';
  return `The shader cannot see the sketch's ${name}. Declare it here too, as in float ${name} = 1.0;${fromControl} If the sketch adds to it as it goes, multiply that step by x, y or u_frameCount - 1.0.`;
}

/** For a call of p5.glsl that does not compile. */
function twinOfP5(message: string): string | undefined {
  if (/"p5(Noise|Random)" is not declared/.test(message)) return INCLUDE_P5;
  if (message.includes('no p5Noise('))
    return 'p5Noise takes one point, of floats: p5Noise(x), p5Noise(vec2(x, y)) or p5Noise(vec3(x, y, z)).';
  return message.includes('no p5Random(')
    ? 'p5Random takes one whole number, the count of random() calls before this one: p5Random(int(n)).'
    : undefined;
}

function slipInShader(line: string, message: string, ported?: Ported): string | undefined {
  const code = codeOf(line);
  const words = code.map(({ text }) => text);
  const memberOf = (object: string) =>
    words.find((word, at) => words[at - 2] === object && words[at - 1] === '.' && word.length > 1);
  const start = words[0] === 'for' ? 2 : 0;
  if (['const', 'let', 'var'].includes(words[start]) && words[start + 2] === '=')
    return `In GLSL a variable starts with its type, as in float ${words[start + 1]} = 1.0;`;
  if (words[0] === 'function')
    return `In GLSL a function and its parameters start with their types, as in float ${words[1]}(float x).`;
  const method = memberOf('Math');
  if (method && method !== method.toUpperCase()) return `GLSL has no Math: write ${method}() by itself.`;
  // A control is read by a method, which GLSL has none of.
  const read = message.includes('method')
    ? words.find((_, at) => words[at + 1] === '.' && words[at + 3] === '(')
    : undefined;
  const unknown = read ?? /(?<!function )"(\w+)" is not declared/.exec(message)?.[1];
  const member = unknown && words[words.indexOf(unknown) + 2];
  if (ported && message.includes('function "random"')) return CALLS.random.hint;
  const fromP5 = twinOfP5(message) ?? (unknown && nameFromP5(unknown, member, ported));
  if (fromP5) return fromP5;
  const axis = /"([xy])" is not declared/.exec(message)?.[1];
  if (axis) return `In the shader, ${axis} is called gl_FragCoord.${axis}.`;
  const input = memberOf('u');
  if (input) return `In the shader, u.${input} is called ${SIZES[input] ?? `u_${input}`}.`;
  if (words.some((word, at) => word === 'length' && argumentCount(code, at) > 1))
    return 'In GLSL, length takes one vector, as in length(vec2(a, b)).';
  if (/no \w+ % \w+/.test(message)) return 'In GLSL, % is for whole numbers. For floats, write mod(a, b).';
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
export const slipIn = (
  file: string | undefined,
  line: string,
  message: string,
  ported?: Ported,
): string | undefined => (file === FILES.cpu ? slipInLoop(line) : slipInShader(line, message, ported));
