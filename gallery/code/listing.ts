// Source text as coloured lines, by the editor's own grammars.
import { highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import type { SourceFile } from '../../src/tools/catalogue/catalogue.ts';
import { COLOURS } from './colours.ts';
import { glslTokensOf } from './glsl-mode.ts';

const typescript = parser.configure({ dialect: 'ts' });

const FUNCTIONS = ['prepare', 'caveats', 'grid', 'step', 'pixel'];

interface Span {
  text: string;
  /** A class of `COLOURS`. */
  colour?: string | null;
}

export interface Line {
  /** From 1. */
  number: number;
  indent: number;
  isBlank: boolean;
  spans: Span[];
}

export function linesOf({ name, text }: SourceFile): Line[] {
  const spansOf = /\.m?[jt]s$/.test(name) ? scriptSpans : shaderSpans;
  return spansOf(text.trimEnd().replaceAll('\r\n', '\n')).map((spans, index) => {
    const first = spans
      .map((span) => span.text)
      .join('')
      .search(/\S/);
    return { number: index + 1, indent: Math.max(first, 0), isBlank: first < 0, spans };
  });
}

const shaderSpans = (code: string): Span[][] =>
  glslTokensOf(code).map((line) =>
    line.map(({ text, tag }) => ({ text, colour: tag && COLOURS.style([tag]) })),
  );

function scriptSpans(code: string): Span[][] {
  const lines: Span[][] = [[]];
  const add = (text: string, colour: string) => lines[lines.length - 1].push({ text, colour });
  highlightCode(code, typescript.parse(code), COLOURS, add, () => lines.push([]));
  return lines;
}

/** The indices of the lines that declare a sketch's title, parameters and so on, which have no twin in the shader. */
export function declarationsIn(text: string): [start: number, end: number] | undefined {
  const textOf = (node?: { from: number; to: number } | null) => (node ? text.slice(node.from, node.to) : '');
  const lineAt = (position: number) => text.slice(0, position).split('\n').length;

  for (const cursor = typescript.parse(text).cursor(); cursor.next(); ) {
    if (cursor.name !== 'CallExpression' || textOf(cursor.node.firstChild) !== 'defineSketch') continue;
    const sketch = cursor.node.getChild('ArgList')?.getChild('ObjectExpression');
    const fields = sketch?.getChildren('Property') ?? [];
    const code = fields.findIndex((field) =>
      FUNCTIONS.includes(textOf(field.getChild('PropertyDefinition'))),
    );
    if (!sketch || code < 1) return undefined;
    // A comment above the function belongs to it.
    return [lineAt(sketch.from), Math.min(lineAt(fields[code - 1].to), lineAt(fields[code].from) - 1)];
  }
}
