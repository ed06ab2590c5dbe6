export type Scalar = 'float' | 'int' | 'uint' | 'bool';

/** A scalar, vector or matrix type. */
export interface Shape {
  scalar: Scalar;
  /** How many numbers a value has. */
  length: number;
}

const PREFIXES: Record<string, Scalar> = { '': 'float', i: 'int', u: 'uint', b: 'bool' };

export function shapeOf(type: string): Shape | undefined {
  if (/^(float|u?int|bool)$/.test(type)) return { scalar: type as Scalar, length: 1 };
  const [, prefix, length] = /^([iub]?)vec([234])$/.exec(type) ?? [];
  if (length) return { scalar: PREFIXES[prefix], length: Number(length) };
  const [, columns, rows = columns] = /^mat([234])(?:x([234]))?$/.exec(type) ?? [];
  return columns ? { scalar: 'float', length: Number(columns) * Number(rows) } : undefined;
}

export const isBuiltInType = (type: string): boolean =>
  shapeOf(type) !== undefined || /^(void|[iu]?sampler(\dD|Cube)\w*)$/.test(type);
