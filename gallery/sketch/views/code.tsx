import '../../styles/code.css';
import highlighter from 'highlight.js/lib/core';
import glsl from 'highlight.js/lib/languages/glsl';
import typescript from 'highlight.js/lib/languages/typescript';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SourceFile } from '../../../src/site/catalogue.ts';

highlighter.registerLanguage('glsl', glsl);
highlighter.registerLanguage('typescript', typescript);

export function Code({ file: { name, text }, children }: { file: SourceFile; children?: ComponentChildren }) {
  const language = /\.m?[jt]s$/.test(name) ? 'typescript' : 'glsl';
  const code = text.trimEnd();
  const html = useMemo(() => highlighter.highlight(code, { language }).value, [code, language]);
  const numbers = code.split('\n').map((_, index) => index + 1);
  return (
    <figure class="code">
      <figcaption>
        <code>{name}</code>
        {children}
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <pre tabIndex={0}>
        <span class="line-numbers" aria-hidden="true">
          {numbers.join('\n')}
        </span>
        {/* The highlighter escapes the text. */}
        <code dangerouslySetInnerHTML={{ __html: html }} />
      </pre>
    </figure>
  );
}
