const LOOSEST_FIRST = ['||', '^^', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >>', '+ -', '* / %'];

/** How tightly each binary operator binds, from 1. */
export const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  LOOSEST_FIRST.flatMap((level, index) => level.split(' ').map((operator) => [operator, index + 1] as const)),
);
