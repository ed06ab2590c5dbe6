/** A place in a shader's text. Both count from 1, and `#line` changes neither. */
export interface Position {
  line: number;
  column: number;
}

type Place = Pick<Position, 'line'> & Partial<Position>;
type Kind = 'compile' | 'include' | 'limit' | 'unsupported';

/** A fault in a shader's text. The message is the cause alone: whoever holds the source adds the file and line. */
export class ShaderError extends Error {
  override name = 'ShaderError';
  readonly at: Position;
  readonly kind: Kind;
  /** Missing where only the line is known. */
  readonly column?: number;

  constructor({ line, column }: Place, cause: string, kind: Kind = 'compile') {
    super(cause);
    this.at = { line, column: column ?? 1 };
    this.column = column;
    this.kind = kind;
  }
}

export function fail(at: Place, cause: string, kind?: Kind): never {
  throw new ShaderError(at, cause, kind);
}
