import type { Finding } from '../../common/problem.ts';
import { formatError, type Outcome, passes } from '../../core/parity/verdict.ts';
import type { Report } from '../verify/verify.ts';

/** A target that could not be worked on. */
export interface Failure {
  name: string;
  verdict: 'error';
  findings: Finding[];
}

/** What verifying one target gave. */
export type Result = (Report | Failure) & {
  /** Checks the reported state again. Missing where the shader or the reference is in no file. */
  command?: string;
};

export const isFailure = (result: object): result is Failure =>
  'verdict' in result && result.verdict === 'error';

export const MARKS: Record<Outcome, string> = {
  exact: '=',
  match: '✓',
  mismatch: '✗',
  inconclusive: '?',
  error: '!',
};

/** A name or message may come from a user's file. Its control characters must not steer a terminal or spoil XML. */
export const plain = (text: string): string =>
  text.replace(/(?![\n\t])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');

/** Text as it is written in HTML or XML, between tags or in an attribute. */
export const escaped = (text: string): string =>
  plain(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The pixels that mismatch, and the cells of a grid, which may be wrong where no pixel shows it. */
export function formatMismatches({ mismatches, grid }: Report): string {
  if (!grid?.mismatches) return String(mismatches);
  const cells = `${grid.mismatches} ${grid.mismatches === 1 ? 'cell' : 'cells'}`;
  return mismatches > 0 ? `${mismatches} + ${cells}` : cells;
}

/** All that there is to say beside the verdict and its figures. */
export function notesOf(result: Result): string[] {
  const notes = result.findings.map(({ kind, message, file, line }) => {
    // An error's message has its place already.
    const place = file && line && !message.includes(`${file}:`) ? `${file}:${line}: ` : '';
    return `${kind}: ${place}${message}`;
  });
  if (isFailure(result)) return notes;
  const { verdict, checks, failures, tolerance, toleranceWhy, drift } = result;
  if (toleranceWhy) notes.push(`Its tolerance is ${formatError(tolerance)}. ${toleranceWhy}`);
  if (drift !== undefined)
    notes.push(
      `The step is compared from a shared state. Running free, the grids drift apart by up to ${formatError(drift)}.`,
    );
  if (!passes(verdict) && checks > 1) notes.push(`${failures} of ${checks} checks failed.`);
  return notes;
}

/** The notes, and how to see a failure again. */
export const detailsOf = (result: Result): string[] => [
  ...notesOf(result),
  ...(result.command && !passes(result.verdict) ? [`To reproduce: ${result.command}`] : []),
];
