// The loops around a sketch's `pixel`. This file is bundled into each sketch, so that every sketch has
// loops of its own: the JavaScript compiler can then inline `pixel` and never allocate its result.

import type { Region } from '../../core/region.ts';
import type { Sketch, Stage } from '../../core/sketch/define.ts';
import { listenToStages } from '../../core/sketch/stage.ts';
import type { Inputs } from '../../core/state/inputs.ts';
import { write } from './colour.ts';
import { type InlinedRow, type Pixel, paintRow, rehearse } from './rows.ts';
import { advance, buffersOf, prepare, type SequentialParts } from './sequential.ts';

type AnySketch = Omit<Sketch, 'pixel' | keyof SequentialParts> & SequentialParts & { pixel: Pixel };

export type Host = ReturnType<typeof hostOf>;

export function hostOf(sketch: AnySketch) {
  if (typeof sketch?.pixel !== 'function') {
    throw new Error('The default export must be defineSketch({ title, pixel(x, y, u) { … } }).');
  }
  let pixel: Pixel = sketch.pixel;
  let u: Inputs;
  let inlined: InlinedRow | undefined;
  let isRehearsed = false;

  function row(left: number, y: number, spacing: number, out: Float32Array, start: number, width: number) {
    try {
      if (inlined && !isRehearsed) rehearse(inlined, u);
      isRehearsed = true;
      if (inlined) return inlined(write, u, left, y, spacing, out, start, width);
    } catch {
      // The code as it was written fails with its own names, and on its own line.
      inlined = undefined;
    }
    paintRow(pixel, u, left, y, spacing, out, start, width);
  }

  return {
    describe() {
      const { prepare, caveats, grid, step } = sketch;
      // A function cannot leave its thread.
      const data = Object.entries(sketch).filter(([, value]) => typeof value !== 'function');
      const gridParts = [...(step ? ['step'] : []), ...(grid ? ['grid'] : [])];
      return {
        ...Object.fromEntries(data),
        prepares: prepare !== undefined,
        hasCaveats: caveats !== undefined,
        gridParts,
        buffers: Object.fromEntries(buffersOf(sketch).map(([name, parts]) => [name, partsOf(parts)])),
        fields: Object.keys(sketch),
      };
    },

    prepare: prepare.bind(null, sketch),
    advance: advance.bind(null, sketch),

    /** Takes the rows of inline-rows.ts, each with the text of the function that it was made of. */
    adopt(rows: [text: string, row: InlinedRow][]): void {
      inlined = rows.find(([text]) => String(pixel).endsWith(text))?.[1];
    },

    /** Sets what `paint` and `sample` work on. A host that has shown a stage or a buffer never shows the picture. */
    use(inputs: Inputs, stage: string | undefined, range?: Stage['range'], buffer?: string): void {
      u = quickInputs(sketch, inputs);
      if (stage !== undefined) pixel = stagePixel(sketch, stage, range);
      if (buffer !== undefined) pixel = new Map(buffersOf(sketch)).get(buffer)?.pixel ?? noPixel;
      if (pixel !== sketch.pixel) inlined = undefined;
    },

    paint({ x, y, width, height, spacing = 1 }: Region, out: Float32Array): void {
      for (let up = 0; up < height; up++) row(x, y + (up + 0.5) * spacing, spacing, out, up * width, width);
    },

    /** `out` may lie over `points`. */
    sample(points: Float64Array, out: Float32Array): void {
      for (let i = 0; i < points.length; i += 2) row(points[i], points[i + 1], 0, out, i / 2, 1);
    },
  };
}

/** The names of a buffer's functions. Anything else in it is marked, to be refused. */
const partsOf = (parts: object): string[] =>
  Object.entries(parts).flatMap(([name, part]) =>
    part === undefined ? [] : typeof part === 'function' ? name : `${name} as data`,
  );

function noPixel(): never {
  throw new Error('This buffer is filled by a step, which has no single pixel to follow.');
}

/** A choice that crossed from another thread compares letter by letter; the sketch's own string compares at once. */
function quickInputs({ params = {} }: AnySketch, inputs: Inputs): Inputs {
  const entries = Object.entries(inputs).map(([name, value]) => {
    const param = params[name];
    // An array that crossed holds boxed numbers, and V8 would box every colour that is mixed with it.
    if (Array.isArray(value))
      return [
        name,
        Object.assign(
          Array.from(value, () => 0.5),
          value,
        ),
      ];
    return [name, param?.type === 'choice' ? param.options.find((option) => option === value) : value];
  });
  return Object.fromEntries(entries);
}

/** Paints a stage's value, scaled to 0..1. A pixel that never marks the stage is transparent. */
function stagePixel({ pixel, stages = {} }: AnySketch, stage: string, range?: Stage['range']): Pixel {
  const [chosen, declared] =
    Object.entries(stages).find(([name]) => name === stage) ?? unknownStage(stage, stages);
  const [low, high] = range ?? declared.range;
  const marked = [0.5, 0.5, 0.5, 0.5];
  listenToStages((name, first, second, third) => {
    if (name !== chosen) {
      if (!(name in stages)) unknownStage(name, stages);
      return;
    }
    marked[0] = (first - low) / (high - low);
    marked[1] = ((second ?? first) - low) / (high - low);
    marked[2] = ((third ?? (second === undefined ? first : low)) - low) / (high - low);
    marked[3] = 1;
  });
  return (x, y, u) => {
    marked[0] = marked[1] = marked[2] = marked[3] = 0;
    pixel(x, y, u);
    return marked;
  };
}

function unknownStage(name: string, stages: object): never {
  throw new Error(
    `The stage "${name}" is not declared. The sketch's stages are: ${Object.keys(stages).join(', ')}.`,
  );
}
