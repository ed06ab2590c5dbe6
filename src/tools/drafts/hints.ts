// The habits that someone brings from p5, in plain words.
import type { Finding } from '../../common/problem.ts';
import { declaredNames } from '../../glsl/passes/declared-names.ts';
import { codeOf } from '../../glsl/preprocessor/tokens.ts';
import { lineOf } from '../../javascript/parse.ts';
import { tryToRead } from '../../javascript/script.ts';
import { callsIn, nameOf } from '../../javascript/tree.ts';
import { FILES, type TwinId } from './draft.ts';
import { argumentCount, slipIn } from './slips.ts';

const RANDOM =
  "p5's random() would give a pixel another number each time, and the twins could never agree. Ask for a place's own number:";
const NOISE = "p5's noise() is not here, since a shader has no twin of it. For smooth noise in 0..1, use";

export const HINTS = {
  bytes: 'These colours go far past 1. Here a colour goes from 0 to 1, not to 255: divide each part by 255.',
  downwards:
    'One picture is the other upside down. In p5, y runs downwards. Here it runs upwards from the bottom left, on both sides.',
  whole:
    'In GLSL, 1 is a whole number and 1.0 is a float, and the two do not mix. Write 1.0 for 1, or float(i) for i.',
};

/** Calls by their names. The library has a `random` too, which takes three numbers. */
const IN_LOOP: [names: string, hint: (name: string) => string][] = [
  ['Math.random random', () => `${RANDOM} random(Math.floor(x), Math.floor(y), u.seed).`],
  ['noise', () => `${NOISE} valueNoise(x / 50, y / 50, u.seed).`],
  ['sin cos tan atan2 floor ceil round abs sqrt pow min max exp log', (name) => `Write Math.${name}().`],
  ['lerp', () => 'lerp() is called mix() here, as in GLSL.'],
  ['constrain', () => 'constrain() is called clamp() here, as in GLSL.'],
  ['dist', () => 'For dist(x1, y1, x2, y2), write length(x2 - x1, y2 - y1).'],
  [
    'fill stroke background rect ellipse circle createCanvas loadPixels color',
    (name) => `There is no ${name}(). pixel() is asked once for each pixel, and returns its colour.`,
  ],
];

function habitsInLoop(file: string, text: string): Finding[] {
  const script = tryToRead(text, FILES.cpu);
  const calls = (script ? callsIn(script.program) : []).flatMap((call) => {
    const { callee } = call;
    const root = callee.type === 'MemberExpression' ? callee.object : callee;
    const name = root === callee ? nameOf(root) : `${nameOf(root)}.${nameOf(callee)}`;
    const isOwn = script?.variableOf
      .get(root)
      ?.defs.some(({ type }) => type !== 'ImportBinding' || name !== 'random');
    const isTwin =
      name === 'random' && (call.arguments.length >= 3 || call.arguments[0]?.type === 'SpreadElement');
    return name && !isOwn && !isTwin ? { name, line: lineOf(call) } : [];
  });
  return IN_LOOP.flatMap(([names, hint]) => {
    const call = calls.find(({ name }) => names.split(' ').includes(name));
    return call ? { kind: 'hint', message: hint(call.name), file, line: call.line } : [];
  });
}

const IN_SHADER = {
  random: `${RANDOM} #include "hash.glsl", and random(ivec2(gl_FragCoord.xy), u_seed).`,
  noise: `${NOISE} valueNoise(p, u_seed), after #include "value-noise.glsl".`,
  lerp: 'lerp() is called mix() in GLSL.',
  constrain: 'constrain() is called clamp() in GLSL.',
};

/** Calls of what p5 has and this text does not declare. */
export function habitsIn(side: TwinId, file: string, text: string): Finding[] {
  if (side === 'cpu') return habitsInLoop(file, text);
  const code = codeOf(text);
  const own = Object.values(declaredNames(text)).flat();
  return Object.entries(IN_SHADER).flatMap(([name, message]) => {
    // The library has a `random` too, which takes more.
    const most = name === 'random' ? 1 : Infinity;
    const call = code.find(({ text }, at) => text === name && argumentCount(code, at) <= most);
    return call && !own.includes(name) ? { kind: 'hint', message, file, line: call.line } : [];
  });
}

/** What a compiler's error, or a diagnosis, most likely comes from. `line` is the text of the line that it names. */
export function hintFor({ kind, message, file }: Finding, line = ''): string | undefined {
  if (kind === 'flip-y') return HINTS.downwards;
  const slip = line ? slipIn(file, line, message) : undefined;
  if (slip || kind !== 'compile') return slip;
  const hasWholeNumber = codeOf(line).some(({ kind, text }) => kind === 'number' && /^\d+$/.test(text));
  const mixes = /\bint\b/.test(message) && /\bfloat\b/.test(message);
  return mixes || (/no matching overloaded|There is no \w+\(/.test(message) && hasWholeNumber)
    ? HINTS.whole
    : undefined;
}

/** Whether a few samples of a picture look like colours in 0..255. */
export function looksLikeBytes(samples: Float32Array): boolean {
  const bright = samples.filter((value) => value > 8).length;
  return bright >= samples.length / 16 && samples.every((value) => !(value > 256));
}
