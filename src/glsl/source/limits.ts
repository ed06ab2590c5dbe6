import { fail, type Position } from './error.ts';

/** Each is far above what real shaders use. They are listed in docs/reference/limits.md. */
export const LIMITS = {
  nesting: { most: 512, of: 'levels of nesting' },
  /** Of a shader that is only translated, where no call is inlined. */
  depth: { most: 2048, of: 'levels of nesting' },
  tokens: { most: 1_000_000, of: 'tokens, with macros expanded' },
  values: { most: 65_536, of: 'numbers in one array or struct' },
  memory: { most: 4_194_304, of: 'numbers in all arrays together' },
  operations: { most: 400_000, of: 'operations, with every call inlined' },
  steps: { most: 4_000_000, of: 'expressions, with every call inlined' },
  live: { most: 40_000, of: 'values in use at once' },
  iterations: { most: 1_048_576, of: 'loop iterations for one pixel' },
} as const;

export function checkLimit(name: keyof typeof LIMITS, amount: number, at: Position): void {
  const { most, of } = LIMITS[name];
  if (amount > most) fail(at, `This goes past the limit of ${most.toLocaleString('en')} ${of}.`);
}

/** The limits on nesting count no frames, and a stack is smaller in some threads than in others. */
export function withinStack<T>(cause: string, run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof Error && /call stack|too much recursion/.test(error.message))) throw error;
    return fail({ line: 1, column: 1 }, cause);
  }
}
