const inside = (name: string) => (name ? ` in ${name}()` : '');

/** The error that a GPU may make, given the function that makes it. */
export const FRAGILE = {
  sine: (name: string) => `the error that GPUs are allowed in ${name}()`,
  function: (name: string) => `the rounding that GPUs are allowed in ${name}()`,
  division: (name: string) => `the rounding that GPUs are allowed in a division${inside(name)}`,
  quotient: (name: string) =>
    `a division${inside(name)} that just misses a whole number, as it may on a GPU,`,
  fused: (name: string) => `fusing a multiplication and an addition${inside(name)}, as most GPUs do,`,
  regrouped: () => 'combining the constants of a sum or a product first, as drivers do,',
  derivative: (name: string) => `taking ${name}() once for a 2×2 quad, as many GPUs do,`,
  mediump: (name: string) => `computing mediump in 16 bits${inside(name)}, as phones do,`,
  mediumpOverflow: (name: string) =>
    `overflowing mediump${inside(name)} past 65504, or about 256 squared, as phones do,`,
};

export type FragileKind = keyof typeof FRAGILE;
