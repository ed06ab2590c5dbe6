// What takes a uniform's place in a shader that stands alone.
import { literalOf } from './literals.ts';
import { numbersOf } from './motion.ts';
import type { Uniform } from './portable.ts';

interface Value {
  declaration: string;
  /** Runs before the shader paints. */
  statement?: string;
}

/** `source` is a float for the time, and a vec2 for the others. */
export function suppliedValue({ word, type, role }: Uniform, source: string): Value {
  const rest = [role === 'resolution' ? '1.0' : '0.0', '0.0'].slice(0, Number(type.at(-1)) - 2);
  const value = type === 'float' || type === 'vec2' ? source : `${type}(${[source, ...rest].join(', ')})`;
  return { declaration: `${type} ${word};`, statement: `${word} = ${value};` };
}

export function writtenValue(
  { word, type, count }: Uniform,
  value: unknown,
  speeds: number[] | undefined,
  time: string,
): Value {
  const numbers = numbersOf(value);
  // A colour in a vec4 is opaque.
  if (type === 'vec4' && !count && numbers.length === 3) numbers.push(1);
  const declare = (name: string, numbers: number[]) =>
    `${type} ${name}${count ? `[${count}]` : ''} = ${literalOf(type, count, numbers)};`;
  // As a constant, an index that is out of range would be an error even in a branch that is never taken.
  if (!speeds) return { declaration: (type === 'int' && !count ? '' : 'const ') + declare(word, numbers) };

  const [loop, at] = count ? [`for (int i = 0; i < ${count}; i++) `, '[i]'] : ['', ''];
  return {
    declaration: `${declare(word, numbers)}\nconst ${declare(`${word}Speed`, speeds)}`,
    statement: `${loop}${word}${at} += ${word}Speed${at} * ${time};`,
  };
}
