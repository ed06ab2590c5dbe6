import { closestMatch } from 'leven';

/** Something that a person should know about a target, in the form that reports carry. */
export interface Finding {
  kind: string;
  message: string;
  file?: string;
  line?: number;
  column?: number;
  /** Its place in the reference, where `file` and `line` are the shader's. */
  referenceFile?: string;
  referenceLine?: number;
  /** What is written on those two lines. */
  code?: string;
  referenceCode?: string;
  /** At most one for each side. */
  cures?: Cure[];
  stage?: string;
  /** A pixel that shows it, from the bottom left, and the operands there or the share of pixels that do. */
  pixel?: [x: number, y: number];
  operands?: number[];
  /** How often the shader's line had run before, at that pixel. */
  turn?: number;
  share?: number;
  /** It is in the step's shader, so its `pixel` is a cell of the grid. */
  inStep?: boolean;
  /** It is in this buffer's pass, and its pixel is a cell there. */
  buffer?: string;
}

/** One line as it is and as it could be. With that change the whole picture was run, and matched. */
export interface Cure {
  role: 'candidate' | 'reference';
  file: string;
  line: number;
  before: string;
  after: string;
}

/** A fault in what the user gave us. Its message is written for them, and needs no stack trace. */
export class Problem extends Error {
  readonly finding: Finding;
  /** The message without its place. */
  readonly reason: string;

  constructor(
    kind: string,
    message: string,
    place: Pick<Finding, 'file' | 'line' | 'column'> = {},
    cause?: unknown,
  ) {
    const prefix = place.file
      ? `${[place.file, place.line, place.line && place.column].filter(Boolean).join(':')}: `
      : '';
    super(prefix + message, cause === undefined ? undefined : { cause });
    this.reason = message;
    this.name = 'Problem';
    this.finding = { kind, message: this.message, ...place };
  }
}

/** A side's pixels cannot be believed, so there can be no verdict on them. */
export class Untrusted extends Error {
  override name = 'Untrusted';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** An experiment may meet a limit that the check did not. It then shows nothing. */
export const unlessProblem = <T>(experiment: Promise<T>): Promise<T | undefined> =>
  experiment.catch((error) => (error instanceof Problem ? undefined : Promise.reject(error)));

export function findingOf(error: unknown): Finding {
  return error instanceof Problem ? error.finding : { kind: 'error', message: messageOf(error) };
}

/** The error for a name that is not among the valid ones. */
export function unknownName(what: string, name: string, valid: readonly string[]): Problem {
  const choices = valid.length > 0 ? `Choose from: ${valid.join(', ')}.` : 'There are none to choose from.';
  return new Problem('usage', `Unknown ${what} "${name}". ${choices}`);
}

/** The one of `names` that is most like `name`, if a slip of the keys could have made the one from the other. */
export function nearestName(name: string, names: readonly string[]): string | undefined {
  const lower = names.map((each) => each.toLowerCase());
  const nearest = closestMatch(name.toLowerCase(), lower, { maxDistance: Math.floor(name.length / 2) });
  return nearest && names[lower.indexOf(nearest)];
}
