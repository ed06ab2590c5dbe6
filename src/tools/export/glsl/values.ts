// What takes a uniform's place in a shader that stands alone.
import { builtInType } from '../../../glsl/types/type.ts';
import type { Curve } from './curves.ts';
import { literalOf } from './literals.ts';
import { numbersOf } from './motion.ts';
import type { Uniform } from './portable.ts';

interface Value {
  declaration: string;
  /** They run before the shader paints. */
  statements: string[];
}

/** `source` is a float for the time or the frame, and a vec2 for the others. */
export function suppliedValue(
  { word, type, role }: Uniform,
  source: string,
  click: readonly string[] = ['0.0', '0.0'],
): Value {
  const rest = (role === 'resolution' ? ['1.0', '0.0'] : click).slice(0, Number(type.at(-1)) - 2);
  const value = type === 'float' || type === 'vec2' ? source : `${type}(${[source, ...rest].join(', ')})`;
  return { declaration: `${type} ${word};`, statements: [`${word} = ${value};`] };
}

export function writtenValue(
  { word, type, count, value }: Uniform & { value: unknown },
  curves: (Curve | undefined)[],
  time: string,
  sine: string,
): Value {
  const numbers = numbersOf(value);
  // A colour in a vec4 is opaque.
  if (type === 'vec4' && !count && numbers.length === 3) numbers.push(1);
  const length = builtInType(type)?.size ?? 1;
  const statements = curves.slice(0, length * (count ?? 1)).flatMap((curve, at) => {
    const element = count ? `[${Math.floor(at / length)}]` : '';
    return curve ? `${word}${element}${partOf(type, at % length)} = ${curve.code(time, sine)};` : [];
  });
  // As a constant, an index that is out of range would be an error even in a branch that is never taken.
  const isConstant = statements.length === 0 && (type !== 'int' || count !== undefined);
  const declared = `${isConstant ? 'const ' : ''}${type} ${word}${count ? `[${count}]` : ''}`;
  return { declaration: `${declared} = ${literalOf(type, count, numbers)};`, statements };
}

/** How one of a value's numbers is named. A matrix goes column by column. */
function partOf(type: string, at: number): string {
  const rows = Number(type.at(-1));
  if (type.startsWith('mat')) return `[${Math.floor(at / rows)}][${at % rows}]`;
  return type === 'float' ? '' : `.${'xyzw'[at]}`;
}
