// The habits that someone brings from p5, in plain words.
import type { Finding } from '../../common/problem.ts';
import { codeOf } from '../../glsl/preprocessor/tokens.ts';
import { lineOf } from '../../javascript/parse.ts';
import { tryToRead } from '../../javascript/script.ts';
import { callsIn, nameOf } from '../../javascript/tree.ts';
import { FILES, type TwinId } from './draft.ts';
import { CALLS, INCLUDE_P5, placeIn } from './from-p5.ts';
import { argumentCount, type Ported, slipIn } from './slips.ts';
import { isP5Text } from './twin-files.ts';

const RANDOM =
  "p5's random() would give a pixel another number each time, and the twins could never agree. Ask for a place's own number:";

export const HINTS = {
  bytes: 'These colours go far past 1. Here a colour goes from 0 to 1, not to 255: divide each part by 255.',
  downwards:
    'One picture is the other upside down. In p5, y runs downwards. Here it runs upwards from the bottom left, on both sides.',
  outlines:
    "If only the outlines differ: test the pixel's centre, with no floor() or - 0.5, and mind that a stroke may reach into the next cell. Worst pixel shows where.",
  dots: 'point() draws a soft dot where four pixels meet, and the background shows through. For one whole pixel, use set(x, y, colour) and updatePixels() in the sketch.',
  whole:
    'In GLSL, 1 is a whole number and 1.0 is a float, and the two do not mix. Write 1.0 for 1, or float(i) for i.',
};

/** Calls by their names. The library has a `random` too, which takes three numbers. */
const IN_LOOP: [names: string, hint: (name: string) => string][] = [
  [
    'Math.random random',
    () =>
      `${RANDOM} random(Math.floor(x), Math.floor(y), u.seed). For p5's own nth number, write p5Random(n, u.seed).`,
  ],
  [
    'noise',
    () =>
      "p5's noise(x, y) is p5Noise(x, y, u.seed) here. A quicker smooth noise is valueNoise(x, y, u.seed).",
  ],
  ['sin cos tan atan2 floor ceil round abs sqrt pow min max exp log', (name) => `Write Math.${name}().`],
  ['lerp', () => 'lerp() is called mix() here, as in GLSL.'],
  ['constrain', () => 'constrain() is called clamp() here, as in GLSL.'],
  ['map', () => 'For map(v, a, b, c, d), write mix(c, d, (v - a) / (b - a)).'],
  ['millis', () => 'For millis(), write u.time * 1000.'],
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

/** Beside a loop, the library's own are the quicker ones. */
const BESIDE_LOOP: Record<string, string> = {
  random: `${RANDOM} #include "hash.glsl", and random(ivec2(gl_FragCoord.xy), u_seed). For p5's own nth number, #include "p5.glsl", and write p5Random(n).`,
  noise: `${CALLS.noise.hint} ${INCLUDE_P5} A quicker smooth noise is valueNoise(p, u_seed), after #include "value-noise.glsl".`,
};

const STATEMENTS = ['return', 'else'];

/** Calls of what p5 has and this loop or shader does not declare. A p5 sketch itself has all of them. */
export function habitsIn(side: TwinId, file: string, text: string, ported?: Ported): Finding[] {
  if (isP5Text(text, side)) return [];
  if (side === 'cpu') return habitsInLoop(file, text);
  const code = codeOf(text);
  // What follows a type, a struct's too, or `#define` is being declared.
  const own = code.filter(
    (_, at) => code[at - 1]?.kind === 'name' && !STATEMENTS.includes(code[at - 1].text),
  );
  return Object.entries(CALLS).flatMap(([name, { hint }]) => {
    // The library has a `random` too, which takes more.
    const most = name === 'random' ? 1 : Infinity;
    const call = code.find(({ text }, at) => text === name && argumentCount(code, at) <= most);
    const message = (!ported && BESIDE_LOOP[name]) || hint;
    return call && !own.some(({ text }) => text === name)
      ? { kind: 'hint', message, file, line: call.line }
      : [];
  });
}

/**
 * What a compiler's error, or a diagnosis, most likely comes from. `line` is the text of the line that it names,
 * and `ported` the p5 sketch that a shader stands beside.
 */
export function hintFor({ kind, message, file }: Finding, line = '', ported?: Ported): string | undefined {
  if (ported && ['flip-y', 'pixel-offset', 'difference'].includes(kind)) return hintOnPicture(kind, ported);
  if (kind === 'flip-y') return HINTS.downwards;
  const slip = line ? slipIn(file, line, message, ported) : undefined;
  if (slip || kind !== 'compile') return slip;
  const hasWholeNumber = codeOf(line).some(({ kind, text }) => kind === 'number' && /^\d+$/.test(text));
  const mixes = /\bint\b/.test(message) && /\bfloat\b/.test(message);
  return mixes || (/no matching overloaded|There is no \w+\(/.test(message) && hasWholeNumber)
    ? HINTS.whole
    : undefined;
}

/** For a shader that compiles, and does not paint what its p5 sketch does. */
function hintOnPicture(kind: string, { uses }: Ported): string | undefined {
  const { isWhole, x, y } = placeIn(uses);
  if (kind === 'flip-y')
    return `The shader's picture is upside down. p5 counts y down from the top, and gl_FragCoord up from the bottom. For this sketch, write: ${y}`;
  if (kind === 'pixel-offset')
    return `The pictures are less than two pixels apart. gl_FragCoord is a pixel's centre, which is right for shapes. A loop over pixels counts whole ones. For this sketch, write: ${x} ${y}`;
  if (uses.has('point')) return HINTS.dots;
  if (isWhole) return undefined;
  const hasOwnStroke = uses.has('stroke') || uses.has('noStroke');
  return `${hasOwnStroke ? '' : 'p5 gives each shape a black outline, one pixel wide, unless the sketch calls noStroke(). '}${HINTS.outlines}`;
}

/** Whether a few samples of a picture look like colours in 0..255. */
export function looksLikeBytes(samples: Float32Array): boolean {
  const bright = samples.filter((value) => value > 8).length;
  return bright >= samples.length / 16 && samples.every((value) => !(value > 256));
}
