import { Problem } from '../../common/problem.ts';
import { writtenNames } from '../../glsl/passes/names.ts';
import { placeInProgram } from '../../glsl/passes/program.ts';
import { wordsOf } from '../../glsl/preprocessor/tokens.ts';
import { type Position, ShaderError } from '../../glsl/source/error.ts';
import { placeOf, type ShaderSource } from '../../glsl/source/source.ts';

interface Fault {
  kind: 'compile' | 'timeout';
  cause: string;
  at: Position;
}

/** A fault in a built program, which whoever has the source turns into a problem. */
export class ProgramFault extends Error {
  override name = 'ProgramFault';
  readonly #fault: Fault;
  readonly #program: string;

  constructor(fault: Fault, program: string) {
    super(fault.cause);
    this.#fault = fault;
    this.#program = program;
  }

  /** A loop ran out of its budget. */
  get isEndless(): boolean {
    return this.#fault.kind === 'timeout';
  }

  explain(source: ShaderSource): Problem {
    const { kind, cause, at } = this.#fault;
    const { textLine, ...place } = placeInProgram(source, at.line);
    const [built, written] = [this.#program.split('\n')[at.line - 1], source.text.split('\n')[textLine - 1]];
    const column = place.line && columnIn(written, built, at.column);
    return new Problem(kind, writtenNames(cause).replaceAll('diptych_mark', 'stage'), { ...place, column });
  }
}

/** What a worker threw while it compiled or ran a program. */
export const inProgram = (error: unknown, kind: Fault['kind'], program: string): unknown =>
  error instanceof ShaderError
    ? new ProgramFault({ kind, cause: error.message, at: error.at }, program)
    : error;

/** Points a fault in the work at the shader's own file and line. */
export async function explained<T>(source: ShaderSource, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ProgramFault) throw error.explain(source);
    if (!(error instanceof ShaderError)) throw error;
    throw new Problem('compile', error.message, {
      ...placeOf(source, error.at.line),
      column: error.at.column,
    });
  }
}

/** A program keeps the source's lines, but not its spaces: the nth "x" of one line is the nth of the other. */
export function columnIn(written: string, built: string, column: number): number {
  const [word] = wordsOf(built.slice(column - 1));
  if (!word) return written.trimEnd().length + 1;
  let earlier = wordsOf(built.slice(0, column - 1)).filter((other) => other === word).length;
  let at = 0;
  for (const other of wordsOf(written)) {
    at = written.indexOf(other, at);
    if (other === writtenNames(word) && earlier-- === 0) return at + 1;
    at += other.length;
  }
  // It came out of a macro.
  return written.search(/\S|$/) + 1;
}
