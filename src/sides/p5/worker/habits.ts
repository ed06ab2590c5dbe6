// What sketches that were written for p5 1.x, or for more than a canvas, expect to find.
import { messageOf, Problem } from '../../../common/problem.ts';
import { waitFor } from './clock.ts';
import { faultIn } from './files.ts';
import { type P5, wrap } from './p5.ts';

const LOADERS = 'Image Font Shader FilterShader Model JSON Strings Table XML Bytes'.split(' ');

const SOUND = 'sound cannot run here';
const CAMERA = 'a camera or a video cannot run here';
const NEEDS: Record<string, string> = {
  ...named(
    'loadSound soundFormats userStartAudio getAudioContext outputVolume midiToFreq createAudio',
    SOUND,
  ),
  ...named('createCapture createVideo', CAMERA),
};
const SOUND_CLASSES =
  'AudioIn Amplitude FFT Oscillator SinOsc TriOsc SawOsc SqrOsc Pulse Noise Envelope MonoSynth PolySynth SoundFile SoundLoop Reverb Delay Filter LowPass BandPass HighPass Gain Part Phrase';

/** The functions that p5 2 dropped, and what it has in their place. */
const NOW_WRITTEN: Record<string, string> = {
  curveVertex: 'splineVertex(x, y), without doubling the first and the last',
  curve: 'spline()',
  curvePoint: 'splinePoint()',
  curveTangent: 'splineTangent()',
  curveTightness: "splineProperty('tightness', value)",
  quadraticVertex: 'bezierOrder(2), and then bezierVertex(x, y) for each point',
  ...named('bezierDetail', 'curveDetail()'),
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

function named(names: string, text: string): Record<string, string> {
  return Object.fromEntries(names.split(' ').map((name) => [name, text]));
}

export function meetHabits(p5: P5): void {
  const refusing = (name: string, why: string) =>
    function refuse() {
      throw new Problem('unsupported', `The sketch uses ${name}, and ${why}.`);
    };
  for (const name of LOADERS)
    wrap(p5, `load${name}`, (own) => loadingLate(own, name === 'Strings' ? Array : Object));
  // Not on p5 itself, which would then claim these names from sketches that use them for their own.
  for (const [name, why] of Object.entries(NEEDS))
    Object.assign(name in p5.prototype ? p5.prototype : Object.getPrototypeOf(self), {
      [name]: refusing(`${name}()`, why),
    });
  for (const name of SOUND_CLASSES.split(' ')) Object.assign(p5, { [name]: refusing(`p5.${name}`, SOUND) });
  wrap(
    p5,
    'bezierVertex',
    (own) =>
      function (...args) {
        if (args.length < 6) return own.apply(this, args);
        throw new Problem(
          'unsupported',
          'In p5 2, bezierVertex() takes one point. Call it three times: for each control point, and for the end.',
        );
      },
  );
}

/** p5 2 gives a promise, and 1.x an object that is filled in later. This gives one thing that is both. */
function loadingLate(own: P5['prototype'][string], Kind: new () => object): P5['prototype'][string] {
  return function (...args) {
    const early = new Kind();
    // Only here does the stack still have the sketch's line.
    const { stack } = new Error();
    const loading = Promise.resolve(own.apply(this, args)).then(
      (value) => {
        if (Object(value) === value) {
          Object.setPrototypeOf(early, Object.getPrototypeOf(value));
          Object.defineProperties(early, Object.getOwnPropertyDescriptors(value));
        }
        return value;
      },
      (error) => {
        const [fault] = args.flatMap((arg) => (typeof arg === 'string' && faultIn(arg)) || []);
        const why = error instanceof Error ? messageOf(error) : 'It is no PNG, JPEG, GIF or WebP picture.';
        throw Object.assign(fault ?? new Problem('file', `${args[0]} could not be loaded. ${why}`), {
          stack,
        });
      },
    );
    // A copy, so that a failure which the sketch does not handle is still reported as unhandled.
    const given = waitFor(loading).then();
    for (const name of ['then', 'catch', 'finally'] as const)
      Object.defineProperty(early, name, { value: given[name].bind(given), configurable: true });
    return early;
  };
}

/** What an error about a missing name most likely comes from. */
export function adviceOn(error: unknown, libraries: readonly string[]): string | undefined {
  const isMissing = /is not (defined|a function|a constructor)|find variable/.test(messageOf(error));
  if (!isMissing) return undefined;
  const words = messageOf(error).split(/\W+/);
  const name = words.find((word) => Object.hasOwn(NOW_WRITTEN, word));
  if (name && (error instanceof ReferenceError || words.length <= 6))
    return `p5 2 has no ${name}(). Write ${NOW_WRITTEN[name]}.`;
  const need = words.find((word) => Object.hasOwn(NEEDS, word));
  if (need) return `The sketch uses ${need}(), and ${NEEDS[need]}.`;
  if (libraries.length > 0)
    return `Its page loads ${libraries.join(' and ')}, and no library but p5 is here.`;
}
