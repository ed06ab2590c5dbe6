// The habits that someone brings from p5, in plain words.
import type { Finding } from '../../common/problem.ts';
import { blankComments } from '../../glsl/source/source.ts';
import type { Side } from './draft.ts';
import { slipIn } from './slips.ts';

type Habit = [pattern: RegExp, hint: (name: string) => string];

const CALL = String.raw`(?<![\w.$])`;
const call = (names: string) => new RegExp(String.raw`${CALL}(${names})\s*\(`);
/** The library has a `random` too, which takes more. */
const withFewerThan = (count: number) => {
  const argument = String.raw`(?:[^,()]|\([^()]*\))*`;
  return new RegExp(String.raw`${CALL}(random)\s*\(${argument}(?:,${argument}){0,${count - 2}}\)`);
};

const RANDOM =
  "p5's random() would give a pixel another number each time, and the twins could never agree. Ask for a place's own number:";
const NOISE = "p5's noise() is not here, since a shader has no twin of it. For smooth noise in 0..1, use";
const DRAWING = call('fill|stroke|background|rect|ellipse|circle|createCanvas|loadPixels|color');

export const HINTS = {
  bytes: 'These colours go far past 1. Here a colour goes from 0 to 1, not to 255: divide each part by 255.',
  downwards:
    'One picture is the other upside down. In p5, y runs downwards. Here it runs upwards from the bottom left, on both sides.',
  whole:
    'In GLSL, 1 is a whole number and 1.0 is a float, and the two do not mix. Write 1.0 for 1, or float(i) for i.',
};

const HABITS: Record<Side, Habit[]> = {
  cpu: [
    [/\b(Math\.random)\s*\(/, () => `${RANDOM} random(Math.floor(x), Math.floor(y), u.seed).`],
    [withFewerThan(3), () => `${RANDOM} random(Math.floor(x), Math.floor(y), u.seed).`],
    [call('noise'), () => `${NOISE} valueNoise(x / 50, y / 50, u.seed).`],
    [
      call('sin|cos|tan|atan2|floor|ceil|round|abs|sqrt|pow|min|max|exp|log'),
      (name) => `Write Math.${name}().`,
    ],
    [call('lerp'), () => 'lerp() is called mix() here, as in GLSL.'],
    [call('constrain'), () => 'constrain() is called clamp() here, as in GLSL.'],
    [call('dist'), () => 'For dist(x1, y1, x2, y2), write length(x2 - x1, y2 - y1).'],
    [
      DRAWING,
      (name) => `There is no ${name}(). pixel() is asked once for each pixel, and returns its colour.`,
    ],
  ],
  gpu: [
    [withFewerThan(2), () => `${RANDOM} #include "hash.glsl", and random(ivec2(gl_FragCoord.xy), u_seed).`],
    [call('noise'), () => `${NOISE} valueNoise(p, u_seed), after #include "value-noise.glsl".`],
    [call('lerp'), () => 'lerp() is called mix() in GLSL.'],
    [call('constrain'), () => 'constrain() is called clamp() in GLSL.'],
  ],
};

/** Calls of what p5 has and this text does not declare. */
export function habitsIn(side: Side, file: string, text: string): Finding[] {
  const code = blankComments(text).replace(/^import [^;\n]*|'[^'\n]*'|"[^"\n]*"/gm, "''");
  const lines = code.split('\n');
  return HABITS[side].flatMap(([pattern, hint]) => {
    const at = lines.findIndex((line) => pattern.test(line));
    const name = pattern.exec(lines[at] ?? '')?.[1];
    if (name === undefined || isOwn(name, code)) return [];
    return [{ kind: 'hint', message: hint(name), file, line: at + 1 }];
  });
}

/** Declared as a function, or else named somewhere without being called, as a variable or a parameter is. */
const isOwn = (name: string, code: string): boolean =>
  new RegExp(
    String.raw`\b(function|define|float|u?int|[iu]?vec\d)\s+${name}\b|${CALL}${name}\b(?!\s*[(:])`,
  ).test(code);

const WHOLE_NUMBER = /(?<![\w.])\d+(?![\w.])/;

/** What a driver's error, or a diagnosis, most likely comes from. `line` is the text of the line that it names. */
export function hintFor({ kind, message, file }: Finding, line = ''): string | undefined {
  if (kind === 'flip-y') return HINTS.downwards;
  const slip = line ? slipIn(file, line, message) : undefined;
  if (slip || kind !== 'compile') return slip;
  const mixes = /\bint\b/.test(message) && /\bfloat\b/.test(message);
  return mixes || (/no matching overloaded/.test(message) && WHOLE_NUMBER.test(line))
    ? HINTS.whole
    : undefined;
}

/** Whether a few samples of a picture look like colours in 0..255. */
export function looksLikeBytes(samples: Float32Array): boolean {
  const bright = samples.filter((value) => value > 8).length;
  return bright >= samples.length / 16 && samples.every((value) => !(value > 256));
}
