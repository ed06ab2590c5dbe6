// What sketches that were written for p5 1.x, or for more than a canvas, expect to find.
import { Problem } from '../../../common/problem.ts';
import { lacking } from '../project/names.ts';
import { type Instance, type P5, wrap } from './p5.ts';

const SOUND = 'sound cannot run here';
const CAMERA = 'a camera or a video cannot run here';
const NEEDS: Record<string, string> = {
  ...named(
    'loadSound soundFormats userStartAudio getAudioContext outputVolume midiToFreq freqToMidi createAudio Audio AudioContext',
    SOUND,
  ),
  ...named('createCapture createVideo', CAMERA),
};
const SOUND_CLASSES =
  'AudioIn Amplitude FFT PeakDetect OnsetDetect Oscillator SinOsc TriOsc SawOsc SqrOsc Pulse Noise Env Envelope MonoSynth PolySynth SoundFile SoundLoop SoundRecorder Reverb Convolver Compressor Distortion EQ Panner Panner3D PitchShifter Biquad Delay Filter LowPass BandPass HighPass Gain Part Phrase Score';

/** The functions that p5 2 dropped, and what it has in their place. */
const NOW_WRITTEN: Record<string, string> = {
  curveVertex: 'splineVertex(x, y), without doubling the first and the last',
  curve: 'spline()',
  curvePoint: 'splinePoint()',
  curveTangent: 'splineTangent()',
  curveTightness: "splineProperty('tightness', value)",
  quadraticVertex: 'bezierOrder(2), and then bezierVertex(x, y) for each point',
  bezierDetail: 'curveDetail()',
  ...named('beginGeometry endGeometry', 'buildGeometry(drawShapes)'),
  ...named('registerMethod registerPreloadMethod', 'p5.registerAddon()'),
  append: 'list.push(value)',
  arrayCopy: 'list.slice()',
  concat: 'list.concat(other)',
  reverse: 'list.reverse()',
  shorten: 'list.pop()',
  sort: 'list.sort((a, b) => a - b)',
  splice: 'list.splice(place, 0, value)',
  subset: 'list.slice(start, start + count)',
  join: 'list.join(separator)',
  split: 'text.split(separator)',
  trim: 'text.trim()',
  match: 'text.match(pattern)',
  matchAll: 'text.matchAll(pattern)',
  ...named('createStringDict createNumberDict', 'new Map()'),
};

const ONE_POINT =
  'In p5 2, bezierVertex() takes one point. Call it three times: for each control point, and for the end.';

const ADVICE = new Map([
  ...Object.entries(NEEDS).map(([name, why]) => [name, `The sketch uses ${name}(), and ${why}.`] as const),
  ...Object.entries(NOW_WRITTEN).map(
    ([name, now]) => [name, `p5 2 has no ${name}(). Write ${now}.`] as const,
  ),
]);

function named(names: string, text: string): Record<string, string> {
  return Object.fromEntries(names.split(' ').map((name) => [name, text]));
}

function refusing(message: string) {
  return function refuse(): never {
    throw new Problem('unsupported', message);
  };
}

export function meetHabits(p5: P5): void {
  for (const { prototype } of [p5, p5.Graphics]) {
    // Behind p5's own, which it would make globals, and so take from sketches that use these names themselves.
    const behind = Object.create(Object.getPrototypeOf(prototype));
    Object.setPrototypeOf(prototype, behind);
    for (const [name, advice] of ADVICE)
      (Object.hasOwn(prototype, name) ? prototype : behind)[name] = refusing(advice);
    wrap(
      prototype,
      'bezierVertex',
      (own) =>
        function (...args) {
          return args.length < 6 ? own.apply(this, args) : refusing(ONE_POINT)();
        },
    );
  }
  for (const name of SOUND_CLASSES.split(' '))
    Object.assign(p5, { [name]: refusing(`The sketch uses p5.${name}, and ${SOUND}.`) });
  keepOldWays(p5);
  // A script that is given without its page has nowhere to put its canvas.
  wrap(
    p5.Element.prototype,
    'parent',
    (own) =>
      function (parent) {
        const isMissing = typeof parent === 'string' && !document.getElementById(parent.replace('#', ''));
        return own.call(this, isMissing ? document.body : parent);
      },
  );
}

/** What works in 1.x, and fails in p5 2. */
export function keepOldWays(p5: P5): void {
  Object.defineProperty(p5.Color.prototype, 'levels', {
    get(this: Instance) {
      return this._array.map((part) => Math.round(255 * part));
    },
  });
  // Before a loaded shader's first use, 1.x ignores a uniform, and p5 2 fails without saying why.
  wrap(
    p5.Shader.prototype,
    'setUniform',
    (own) =>
      function (...args) {
        return this._renderer && own.apply(this, args);
      },
  );
}

/** `mouseButton` as 1.x has it. */
export const oldButton = (button?: { left?: boolean }): unknown =>
  button?.left === undefined ? button : button.left ? 'left' : 0;

/** Tells what an error about a name most likely comes from. */
export function adviceOn(message: string, libraries: readonly string[]): string | undefined {
  const [, missing] =
    /^(\S+) is not defined|^Can't find variable: (\S+)/.exec(message)?.filter(Boolean) ?? [];
  if (ADVICE.has(missing)) return ADVICE.get(missing);
  if (libraries.length > 0 && (missing || /is not a (function|constructor)/.test(message)))
    return `${message.replace(/\.$/, '')}. ${lacking(libraries)}`;
}
