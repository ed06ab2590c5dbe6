// Which scalars an operator or a constructor takes from where. What a scalar is, is the back end's own affair.
import { isMatrix, type Scalar, type Type } from './type.ts';

export interface Components<T> {
  type: Type;
  values: T[];
}

/** A binary operator on each component, or a product of matrices, from the operator on scalars. */
export function combined<T>(
  name: string,
  left: Components<T>,
  right: Components<T>,
  apply: (name: string, a: T, b: T) => T,
): T[] {
  const [a, b] = [left.values, right.values];
  if (a.length === 1) return b.map((value) => apply(name, a[0], value));
  if (name !== '*' || b.length === 1 || !(isMatrix(left.type) || isMatrix(right.type)))
    return a.map((value, index) => apply(name, value, b[index] ?? b[0]));

  // A vector on the left is a matrix of one row.
  const inner = right.type.rows;
  const rows = a.length / inner;
  return Array.from({ length: rows * right.type.columns }, (_, index) => {
    const [row, column] = [index % rows, Math.floor(index / rows)];
    const terms = Array.from({ length: inner }, (_, k) =>
      apply('*', a[k * rows + row], b[column * inner + k]),
    );
    return terms.reduce((sum, term) => apply('+', sum, term));
  });
}

export function constructed<T>(
  type: Type,
  args: Components<T>[],
  convert: (value: T, from: Scalar, to: Scalar) => T,
  float: (value: number) => T,
): T[] {
  const { scalar, rows, size } = type;
  if (!scalar) return args.flatMap(({ values }) => values);
  const given: T[] = [];
  for (const { type: from, values } of args) {
    for (const value of isMatrix(type) && isMatrix(from) ? values : values.slice(0, size - given.length))
      given.push(from.scalar === scalar ? value : convert(value, from.scalar as Scalar, scalar));
  }

  const from = args[0].type;
  if (!isMatrix(type)) return given.length === 1 ? new Array(size).fill(given[0]) : given;
  if (args.length > 1 || (from.size > 1 && !isMatrix(from))) return given;
  return Array.from({ length: size }, (_, index) => {
    const [row, column] = [index % rows, Math.floor(index / rows)];
    if (isMatrix(from) && row < from.rows && column < from.columns) return given[column * from.rows + row];
    return row === column && !isMatrix(from) ? given[0] : float(Number(row === column));
  });
}

/** The arguments of a function's scalar form, for each component of its result. A scalar serves them all. */
export const byComponent = <T>({ returns }: { returns: Type }, args: T[][]): T[][][] =>
  Array.from({ length: returns.size }, (_, index) => args.map((values) => [values[index] ?? values[0]]));
