// Source text as highlighted lines.
import highlighter from 'highlight.js/lib/core';
import glsl from 'highlight.js/lib/languages/glsl';
import typescript from 'highlight.js/lib/languages/typescript';
import type { SourceFile } from '../../src/tools/catalogue/catalogue.ts';

highlighter.registerLanguage('glsl', glsl);
highlighter.registerLanguage('typescript', typescript);

const FIRST_FUNCTION = /^\s*\*?(prepare|caveats|grid|step|pixel)(\(|: \()/;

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
  const lines = text.split(/\r?\n/);
  const start = lines.findIndex((line) => line.endsWith('defineSketch({')) + 1;
  const code = lines.findIndex((line, index) => index >= start && FIRST_FUNCTION.test(line));
  if (start === 0 || code < 0) return undefined;
  // A comment above the function belongs to it.
  return [start, lines.findLastIndex((line, index) => index < code && /^\s*[^\s/*]/.test(line)) + 1];
}
