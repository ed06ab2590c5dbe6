import type { Finding } from '../../common/problem.ts';
import { formatError, type Outcome, passes } from '../../core/parity/verdict.ts';
import type { Report } from '../verify/verify.ts';
import { cureLines, quotedLines } from './listing.ts';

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

/** It does not fail a build. */
export const hasPassed = ({ verdict, accepted }: { verdict: Outcome; accepted?: boolean }): boolean =>
  passes(verdict) || accepted === true;

export const formatVerdict = (result: Result): string =>
  `${MARKS[result.verdict]} ${result.verdict}${'accepted' in result && result.accepted ? ', accepted' : ''}`;

/** Its message, and below that the lines that it names and the changes that cure it. */
export function formatFinding(finding: Finding): string {
  const { kind, message, file, line, code } = finding;
  // An error's message has its place already.
  const place = file && line && !code && !message.includes(`${file}:`) ? `${file}:${line}: ` : '';
  const [first, ...rest] = message.split('\n');
  const indented = (lines: string[]) => lines.map((each) => `  ${each}`);
  return [
    `${kind}: ${place}${first}`,
    ...indented(quotedLines(finding)),
    ...rest,
    ...indented(cureLines(finding)),
  ].join('\n');
}

export const formatFailures = ({
  failures,
  checks,
  failuresShare,
}: Pick<Report, 'failures' | 'checks' | 'failuresShare'>): string =>
  `${failures} of ${checks} checks failed.${failuresShare ? ` ${failuresShare}` : ''}`;

/** All that there is to say beside the verdict and its figures. */
export function notesOf(result: Result): string[] {
  const notes = result.findings.map(formatFinding);
  if (isFailure(result)) return notes;
  const { checks, tolerance, toleranceWhy, drift } = result;
  if (toleranceWhy) notes.push(`Its tolerance is ${formatError(tolerance)}. ${toleranceWhy}`);
  if (drift)
    notes.push(
      `Each pass is compared from a shared state. Running free, the two sides drift apart by up to ${formatError(drift)}.`,
    );
  if (!hasPassed(result) && checks > 1) notes.push(formatFailures(result));
  return notes;
}

/** The notes, and how to see a failure again. */
export const detailsOf = (result: Result): string[] => [
  ...notesOf(result),
  ...(result.command && !passes(result.verdict) ? [`To reproduce: ${result.command}`] : []),
];
