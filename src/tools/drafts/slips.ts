// A line that was carried from one twin to the other, with some of its old words still in it.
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

const IN_LOOP: Slip[] = [
  [
    /^\s*(float|int|bool|i?vec\d)\s+\w+/,
    (type) => `JavaScript names no types: write const in place of ${type}.`,
  ],
  [/\b(gl_FragCoord)\b/, () => 'In the loop, gl_FragCoord.x is called x, and gl_FragCoord.y is called y.'],
  [/\b(u_resolution)\b/, () => 'In the loop, u_resolution is two numbers: u.width and u.height.'],
  [/\bu_(\w+)/, (name) => `In the loop, u_${name} is called u.${name}.`],
  [/\b(i?vec\d)\(/, (type) => `The loop has no ${type}: it works with the numbers one at a time.`],
];

/** A hint for an error in `file`. `line` is the text of the line that it names. */
export function slipIn(file: string | undefined, line: string, message: string): string | undefined {
  const evidence = `${line.replace(/\/\/.*/, '')}\n${message.replace(/^\S+: /, '')}`;
  for (const [pattern, hint] of file === FILES.cpu ? IN_LOOP : IN_SHADER) {
    const name = pattern.exec(evidence)?.[1];
    if (name) return hint(name);
  }
  return undefined;
}
