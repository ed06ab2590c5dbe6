// A line that was carried from one twin to the other, with some of its old words still in it.
import { tokensOf } from '../../javascript/parse.ts';
import { FILES } from './draft.ts';

type Slip = [pattern: RegExp, hint: (name: string) => string];

const SIZES: Record<string, string> = { width: 'u_resolution.x', height: 'u_resolution.y' };

const IN_SHADER: Slip[] = [
  [
    /^\s*(?:const|let|var)\s+(\w+)\s*=/,
    (name) => `In GLSL a variable starts with its type, as in float ${name} = 1.0;`,
  ],
  [/\bMath\.([a-z]\w*)/, (name) => `GLSL has no Math: write ${name}() by itself.`],
  [/^'([xy])' : undeclared/m, (name) => `In the shader, ${name} is called gl_FragCoord.${name}.`],
  [/\bu\.(\w{2,})/, (name) => `In the shader, u.${name} is called ${SIZES[name] ?? `u_${name}`}.`],
  [/\b(length)\([^(),]*,/, () => 'In GLSL, length takes one vector, as in length(vec2(a, b)).'],
  [/([=!])==/, (sign) => `GLSL writes ${sign}= for ${sign}==.`],
];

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
export function slipIn(file: string | undefined, line: string, message: string): string | undefined {
  if (file === FILES.cpu) return slipInLoop(line);
  const evidence = `${line.replace(/\/\/.*/, '')}\n${message.replace(/^\S+: /, '')}`;
  for (const [pattern, hint] of IN_SHADER) {
    const name = pattern.exec(evidence)?.[1];
    if (name) return hint(name);
  }
  return undefined;
}
