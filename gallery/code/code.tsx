import '../styles/code.css';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { SourceFile } from '../../src/tools/catalogue/catalogue.ts';
import { Icon } from '../parts/icon.tsx';
import { declarationsIn, type Line, linesOf } from './listing.ts';

/** A file, highlighted. A sketch's declarations are folded away, so that its loop stands beside the shader's. */
export function Code({ file, children }: { file: SourceFile; children?: ComponentChildren }) {
  const lines = useMemo(() => linesOf(file), [file.name, file.text]);
  const [isFolded, setFolded] = useState(true);
  const [start, end] = useMemo(() => declarationsIn(file.text), [file.text]) ?? [0, 0];
  return (
    <figure class="code">
      <figcaption>
        <code>{file.name}</code>
        {children}
      </figcaption>
      <pre>
        <code>{lines.slice(0, start).map(renderLine)}</code>
        {end > start && (
          <button
            type="button"
            class="button fold"
            aria-expanded={!isFolded}
            onClick={() => setFolded(!isFolded)}
          >
            <Icon name={isFolded ? 'plus' : 'minus'} /> {end - start} lines of parameters, presets and stages
          </button>
        )}
        <code>{lines.slice(isFolded ? end : start).map(renderLine)}</code>
      </pre>
    </figure>
  );
}

export function renderLine({ number, indent, spans }: Line) {
  return (
    <span key={number} class="line" data-number={number} style={`--indent: ${indent}ch`}>
      {spans.map(({ text, colour }) => (colour ? <span class={colour}>{text}</span> : text))}
    </span>
  );
}
