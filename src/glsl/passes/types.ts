import { builtInType, type Scalar } from '../types/type.ts';

export type { Scalar };

/** A scalar, vector or matrix type. */
export interface Shape {
  scalar: Scalar;
  /** How many numbers a value has. */
  length: number;
}

export function shapeOf(name: string): Shape | undefined {
  const type = builtInType(name);
  return type?.scalar && { scalar: type.scalar, length: type.size };
}
