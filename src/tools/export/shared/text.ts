// Small tools for writing code that people will read.
import type { SketchInfo } from '../../../core/sketch/info.ts';

/** A project's text files by name. */
export type Files = Record<string, string>;

/** A title or a note as one line, so that it cannot leave the comment that it is put in. */
export const oneLine = (text: string): string => text.replace(/[\s\\]+/g, ' ').trim();

/** What to remove so that a statement leaves no trace: its whole lines, if it has them to itself. */
export function cutOut(text: string, start: number, end: number): [number, number] {
  const from = text.lastIndexOf('\n', start - 1) + 1;
  const rest = /^[ \t]*(\/\/.*)?\n/.exec(text.slice(end))?.[0];
  return rest && text.slice(from, start).trim() === '' ? [from, end + rest.length] : [start, end];
}

/** Closes the gaps that removed lines leave. */
export const tidy = (text: string): string =>
  `${text
    .replace(/[ \t]+$/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/\n\n(?= *\}$)/gm, '\n')
    .trim()}\n`;

/** Joins the lines that are there. */
export const lines = (...all: (string | false | undefined)[]): string =>
  all.filter((line) => typeof line === 'string').join('\n');

/** The comment at the top of an exported file. */
export const headingOf = ({ title, summary }: SketchInfo, notes: string[] = []): string =>
  lines(...[title, summary, ...notes].map((text) => text !== '' && `// ${oneLine(text)}`));
