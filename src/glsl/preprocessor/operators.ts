const LOOSEST_FIRST = ['||', '^^', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >>', '+ -', '* / %'];

/** How tightly each binary operator binds, from 1. */
export const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  LOOSEST_FIRST.flatMap((level, index) => level.split(' ').map((operator) => [operator, index + 1] as const)),
);

/** What each does to two whole numbers. */
export const BINARY: Record<string, (a: number, b: number) => number | boolean> = {
  '||': (a, b) => a !== 0 || b !== 0,
  '^^': (a, b) => (a !== 0) !== (b !== 0),
  '&&': (a, b) => a !== 0 && b !== 0,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '&': (a, b) => a & b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': Math.imul,
  '/': (a, b) => Math.trunc(a / b),
  '%': (a, b) => a % b,
};
