// Source text as highlighted lines.
import highlighter from 'highlight.js/lib/core';
import glsl from 'highlight.js/lib/languages/glsl';
import typescript from 'highlight.js/lib/languages/typescript';
import type { SourceFile } from '../../src/site/catalogue.ts';

highlighter.registerLanguage('glsl', glsl);
highlighter.registerLanguage('typescript', typescript);

export interface Line {
  /** From 1. */
  number: number;
  indent: number;
  /** Escaped, and whole: a tag that spans lines is closed and opened again. */
  html: string;
}

export function linesOf({ name, text }: SourceFile): Line[] {
  const language = /\.m?[jt]s$/.test(name) ? 'typescript' : 'glsl';
  const { value } = highlighter.highlight(text.trimEnd(), { language });
  const open: string[] = [];
  return value.split(/\r?\n/).map((line, index) => {
    const reopened = open.join('');
    for (const [tag] of line.matchAll(/<[^>]*>/g)) {
      if (tag === '</span>') open.pop();
      else open.push(tag);
    }
    const html = reopened + line + '</span>'.repeat(open.length);
    return { number: index + 1, indent: Math.max(line.search(/\S/), 0), html };
  });
}

/** The indices of the lines that declare a sketch's title, parameters and so on, which have no twin in the shader. */
export function declarationsIn(text: string): [start: number, end: number] | undefined {
  const found =
    /(defineSketch\(\{\r?\n)(.*?\n)\r?\n(?: *\/[/*][^\n]*\n)*? {2}\*?(?:prepare|grid|step|pixel)\(/s.exec(
      text,
    );
  if (!found) return undefined;
  const linesIn = (part: string) => part.split('\n').length - 1;
  const start = linesIn(text.slice(0, found.index) + found[1]);
  return [start, start + linesIn(found[2])];
}
