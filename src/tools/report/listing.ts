// The code that goes with a finding, as lines of fixed width. The terminal, the reports and the page all show these.
import type { Finding } from '../../common/problem.ts';

/** A minified shader is one line. */
const shortened = (code: string): string => (code.length > 200 ? `${code.slice(0, 200)}…` : code);

/** Its line in the shader and its line in the reference, each behind its place. */
export function quotedLines({
  file,
  line,
  code,
  referenceFile,
  referenceLine,
  referenceCode,
}: Finding): string[] {
  const quoted = [
    ...(code === undefined ? [] : [[`${file}:${line}`, code]]),
    ...(referenceFile === undefined ? [] : [[`${referenceFile}:${referenceLine}`, referenceCode ?? '']]),
  ];
  const widest = Math.max(...quoted.map(([place]) => place.length));
  return quoted.map(([place, text]) => `${place.padEnd(widest)} | ${shortened(text)}`);
}

export const cureLines = ({ cures = [] }: Finding): string[] =>
  cures.flatMap(({ file, line, before, after }, index) => [
    `${index > 0 ? 'Or with' : 'The whole picture matches with'} this change to ${file}:${line}:`,
    `- ${before.trim()}`,
    `+ ${after.trim()}`,
  ]);
