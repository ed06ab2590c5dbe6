// A parameter as Tweakpane wants it.
import type { BindingParams } from 'tweakpane';
import type { NumberParam, Param, Point, PointParam, Value } from '../../../src/core/sketch/params.ts';
import { describeParam, parseValue } from '../../../src/core/sketch/values.ts';
import { clamp } from '../../../src/library/built-ins.ts';

export interface Field {
  options: BindingParams;
  /** What may be typed, where Tweakpane reads the text itself. */
  takes?: string;
  toPane(value: Value): unknown;
  /** A typed number is kept as it is, and a dragged one is rounded. Throws if the value is not valid. */
  fromPane(shown: unknown, isTyped: boolean): Value;
}

const asItIs = { toPane: (value: Value) => value, fromPane: (shown: unknown) => shown as Value };

export const TEXT_FIELD: Field = { ...asItIs, options: { view: 'text' } };

/** Hides the dust that decimal steps leave in a float. */
const tidy = (value: number): number => Number(value.toPrecision(12));

export function fieldOf(name: string, param: Param): Field {
  switch (param.type) {
    case 'number':
    case 'integer': {
      const { options, takes, read } = numberField(param);
      return { ...asItIs, options, takes, fromPane: (shown, isTyped) => read(shown as number, isTyped) };
    }
    case 'boolean':
      return { ...asItIs, options: {} };
    case 'choice':
      return { ...asItIs, options: { options: param.options.map((value) => ({ text: value, value })) } };
    case 'image':
    case 'text':
    case 'uniform':
      return { ...TEXT_FIELD, fromPane: (shown) => parseValue(name, param, shown as string) };
    case 'colour':
      return { ...asItIs, options: { view: 'color', picker: 'inline' }, takes: describeParam(param) };
    case 'point': {
      const { options, takes, read } = numberField(param);
      return {
        takes,
        options: { x: options, y: { ...options, inverted: true }, picker: 'inline' },
        toPane: (value) => ({ x: (value as Point)[0], y: (value as Point)[1] }),
        fromPane(shown, isTyped) {
          const { x, y } = shown as { x: number; y: number };
          return [read(x, isTyped), read(y, isTyped)];
        },
      };
    }
  }
}

/** Tweakpane's own `step` would also snap what a link or a preset holds, so the rounding is done here. */
function numberField(param: NumberParam | PointParam) {
  const { type, min, max } = param;
  const fine = 10 ** Math.floor(Math.log10((max - min || 1) / 200));
  const declared = type === 'point' ? undefined : param.step;
  // As a page's slider counts its steps.
  const from = declared ? min : 0;
  const step = declared ?? (type === 'integer' ? 1 : Math.min(fine, 0.1));
  return {
    options: { min, max, keyScale: step, pointerScale: step, format: (value: number) => String(tidy(value)) },
    takes: describeParam({ type: type === 'point' ? 'number' : type, default: min, min, max }),
    read(value: number, isTyped: boolean): number {
      const rounded = isTyped ? value : from + Math.round((value - from) / step) * step;
      return clamp(type === 'integer' ? Math.round(rounded) : tidy(rounded), min, max);
    },
  };
}
