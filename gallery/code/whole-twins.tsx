import '../styles/code.css';
import { useMemo } from 'preact/hooks';
import type { Sketch } from '../common/catalogue.ts';
import { renderLine } from './code.tsx';
import { linesOf } from './listing.ts';

/** A shader's passes and its picture, one below the other. */
function joined(files: Sketch['sources']['gpu']) {
  const [last] = files.slice(-1);
  if (files.length < 2) return last;
  return { ...last, text: files.map(({ name, text }) => `// ${name}\n${text}`).join('\n') };
}

/** Both twins from first line to last. The style sheet fits the type to the longer and the wider one. */
export function WholeTwins({ sources }: Pick<Sketch, 'sources'>) {
  const twins = useMemo(
    () =>
      Object.entries({ CPU: sources.cpu, GPU: joined(sources.gpu) }).flatMap(([side, file]) =>
        file ? { ...file, side, lines: linesOf(file) } : [],
      ),
    [sources],
  );
  const rows = Math.max(...twins.map(({ lines }) => lines.length));
  const columns = twins
    .flatMap(({ text }) => text.split(/\r?\n/))
    .reduce((most, line) => Math.max(most, line.length), 1);
  return (
    <div class="whole-twins" style={`--rows: ${rows}; --columns: ${columns}`}>
      {twins.map((file) => (
        <figure key={file.side} class="code">
          <figcaption title={file.name}>{file.side}</figcaption>
          <pre>
            <code>{file.lines.map(renderLine)}</code>
          </pre>
        </figure>
      ))}
    </div>
  );
}
