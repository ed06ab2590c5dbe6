/** A place in the text that was compiled. Both count from 1, and `#line` changes neither. */
export interface Position {
  line: number;
  column: number;
}

/** A shader that is invalid, past a limit, or out of its loop budget. The message is the cause alone. */
export class ShaderError extends Error {
  override name = 'ShaderError';
  readonly at: Position;

  constructor({ line, column }: Position, cause: string) {
    super(cause);
    this.at = { line, column };
  }
}

export function fail(at: Position, cause: string): never {
  throw new ShaderError(at, cause);
}
