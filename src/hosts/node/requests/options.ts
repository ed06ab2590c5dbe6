// The library's types. They import nothing of Node's, so that any project's compiler can read them.

import type { Finding } from '../../../common/problem.ts';
import type { Verdict } from '../../../core/parity/verdict.ts';
import type { BuiltIns, Colour, PictureData } from '../../../core/sketch/define.ts';

/** A uniform's or a parameter's value: `1.5`, `true`, `[1, 2, 3]`, `'#8B4513'`, or a picture's path. */
export type Setting = number | boolean | string | readonly Setting[];

/** What a config file's entry can say too. */
export interface Settings {
  /** A program that is the reference, as a shell would start it. */
  referenceCmd?: string;
  /** Compare the GPU with the shader itself, run on the CPU. */
  self?: boolean;
  /** `'800x600'` or `[800, 600]`. Unless given, 512×512 or a p5 sketch's own. */
  size?: string | number | readonly [width: number, height: number];
  seed?: number;
  /** In seconds. */
  time?: number;
  /** In place of a time: the picture after this many calls of a p5 sketch's `draw`. */
  frame?: number;
  /** In pixels, from the bottom left. */
  mouse?: readonly [x: number, y: number, button?: 'pressed'];
  preset?: string;
  /** In a test, a picture may be given as data too. */
  set?: Readonly<Record<string, Setting | PictureData>>;
  /** What sweeps give to uniforms: `[min, max]`, or a list to choose from. */
  ranges?: Readonly<Record<string, readonly [min: number, max: number] | { oneOf: readonly Setting[] }>>;
  /** How many seeded random states to try as well. Unless given, a few fixed ones are tried. */
  sweep?: number;
  /** The largest error in a channel, such as `0.004` or `'1/255'`. 1/512 unless given. */
  tolerance?: number | string;
  /** Pass a mismatch whose finding is `rounding`: the port is proven faithful, and float32 is the only cause. */
  acceptRounding?: boolean;
}

/** The colour at `x, y`, which equal `gl_FragCoord.xy`. `Uniforms` types the values that are set. */
export type Pixel<Uniforms = object> = (x: number, y: number, u: Readonly<BuiltIns & Uniforms>) => Colour;

/** A function, or the path of a .ts or .js module, of a p5 sketch, or of a PNG or PFM picture. */
export type Reference<Uniforms = object> = Pixel<Uniforms> | string | URL;

export interface Options<Uniforms = object> extends Settings {
  reference?: Reference<Uniforms>;
  driver?: 'auto' | 'hardware' | 'swiftshader' | 'llvmpipe';
  /** What the result and its pictures are called. The file's base name, unless given. */
  name?: string;
  /** A folder that gets the reference, the shader and their difference as PNG files, if the check does not pass. */
  pictures?: string;
}

export interface Result {
  name: string;
  /** Whether the verdict is `exact` or `match`, or is accepted. */
  passed: boolean;
  verdict: Verdict;
  /** With `acceptRounding`: the verdict is `mismatch` by rounding alone. */
  accepted?: boolean;
  findings: Finding[];
  /** The figures are those of the worst state tried. */
  maxError: number;
  meanError: number;
  tolerance: number;
  pixels: number;
  mismatches: number;
  edges: number;
  outlines: number;
  /** How many states were compared, and how many did not pass. */
  checks: number;
  failures: number;
  /** What those have in common, if that is shown to matter. */
  failuresShare?: string;
  /** The worst state, as far as it differs from the defaults. */
  state: {
    size?: string;
    seed?: string;
    time?: string;
    frame?: string;
    mouse?: string;
    stage?: string;
    set?: Record<string, string>;
  };
  renderer: string;
  /** Checks that state again. Missing where the shader, the reference or a picture is in no file. */
  command?: string;
  /** The paths of the pictures that were written. */
  pictures: string[];
  /** The values that are black and white in them, unless those are 0 and 1. */
  pictureScale?: [black: number, white: number];
}
