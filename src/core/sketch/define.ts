import type { Table } from '../../library/table.ts';
import type { DeclaredParams, InputOf, Point, ValueOf } from './params.ts';

export type { Table };

/** A grey, `[r, g, b]` or `[r, g, b, a]`: sRGB in 0..1, with straight alpha. */
export type Colour = number | readonly number[];

/** What `prepare` may hand to both sides. Each entry is `u.name` on the CPU and `u_name` in the shader. */
export type Prepared = Record<
  string,
  number | boolean | readonly number[] | Float32Array | Int32Array | Table
>;

/** A PNG, JPEG or PFM file's bytes, or pixels from the top row as in an `ImageData`: grey, RGB or RGBA. */
export type PictureData =
  | Uint8Array
  | { width: number; height: number; data: Uint8Array | Uint8ClampedArray | Uint16Array | Float32Array };

export type Caveat = string | false | undefined;

export interface BuiltIns {
  width: number;
  height: number;
  /** In seconds. */
  time: number;
  seed: number;
  /** In pixels, from the bottom left. */
  mouse: Point;
  mouseIsPressed: boolean;
}

export type InputsOf<P extends DeclaredParams> = Readonly<BuiltIns> & {
  readonly [Name in keyof P]: InputOf<P[Name]>;
};

export interface Stage {
  /** What this value is, and what it adds to the picture. */
  about: string;
  /** The values shown as black and as white. */
  range: readonly [low: number, high: number];
}

/** The size of a buffer, such as the grid that `step` advances. Its cells have four numbers each. */
export interface GridPlan {
  width: number;
  height: number;
  /** How often the step shader is drawn for one step, with `u_pass` counting from 0. 1 unless given. */
  passes?: number;
  /**
   * How far rounding may put a number off in one step. Without it, what a `step` fills must be equal,
   * and what a `pixel` paints is compared as a picture. Buffers that round drift apart, so a turn is compared from a shared state.
   */
  rounding?: number;
}

type GridInput<P> = P extends { steps: unknown } ? { readonly grid: Table } : unknown;

/** A buffer's function `pixel`, or its `pixel` or `step` with a `grid` that gives its size. Its twin is `shaders/NAME.BUFFER.frag`. */
export type Buffer<U, Reads> =
  | ((x: number, y: number, u: U & Reads) => Colour)
  | {
      grid?(u: U): Partial<GridPlan>;
      pixel?(x: number, y: number, u: U & Reads): Colour;
      step?(u: U & Reads, next: Table): void;
    };

type Tables<Names extends string> = { readonly [Name in Names]: Table };

export interface Sketch<
  P extends DeclaredParams = DeclaredParams,
  Extra = Prepared,
  Names extends string = never,
> {
  title: string;
  /** One sentence, for the index. */
  summary: string;
  /** The idea behind the pattern, and one thing to try. */
  lesson?: { idea: string; tryThis: string };
  /** The sketch's place in the course; lower comes first. */
  order?: number;
  tags?: readonly string[];
  /** The picture does not change with time. */
  still?: boolean;
  /** In pixels, until someone chooses another: `'800x600'` or `[800, 600]`. 512×512 unless given. */
  size?: `${number}x${number}` | readonly [width: number, height: number];
  params?: P;
  presets?: Record<string, { readonly [Name in keyof NoInfer<P>]?: ValueOf<NoInfer<P>[Name]> }>;
  stages?: Record<string, Stage>;
  /** Widens the default of 1/512, to under 2/255. The reason is shown beside the verdict. */
  tolerance?: { value: number; why: string };
  /** Runs on the CPU, in float64, whenever an input that it reads has changed. A slow one is a generator that yields the share done. */
  prepare?(u: InputsOf<P>): Extra | Generator<number, Extra>;
  /** Sentences that the page shows under the pictures, where they have less than was asked for. Those that do not apply are left blank. */
  caveats?(u: InputsOf<P> & Readonly<Extra>): readonly Caveat[];
  /** The size of the grid, for a sketch with `step`. */
  grid?(u: InputsOf<P> & Readonly<Extra>): GridPlan;
  /**
   * Fills `next`, which starts as zeros, from `u.grid`. Generation 0 is made from a blank grid, and `pixel` sees
   * the generation that the integer parameter `steps` names. The twin is `shaders/NAME.step.frag`.
   */
  step?(u: InputsOf<P> & Readonly<Extra & { grid: Table; generation: number }>, next: Table): void;
  /**
   * Buffers of floats that are painted in this order, before the picture. Each is `u.NAME` to the others and to `pixel`.
   * They have the picture's size unless they say otherwise.
   */
  buffers?: {
    [Name in Names]: Buffer<
      InputsOf<P> & Readonly<Extra>,
      Tables<NoInfer<Names>> & { readonly generation: number }
    >;
  };
  /** A pass may read its own buffer or a later one, as the last frame left it. */
  feedback?: boolean;
  /** The colour at `x, y`, which equal `gl_FragCoord.xy`. Must be pure. */
  pixel(
    x: number,
    y: number,
    u: InputsOf<P> & Readonly<Extra> & GridInput<P> & Tables<NoInfer<Names>>,
  ): Colour;
}

/** Infers the type of `u` from `params`, from `buffers` and from what `prepare` returns. */
export function defineSketch<
  const P extends DeclaredParams = Record<never, never>,
  Extra extends Prepared = Record<never, never>,
  Names extends string = never,
>(sketch: Sketch<P, Extra, Names>): Sketch<P, Extra, Names> {
  return sketch;
}
