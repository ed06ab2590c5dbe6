import '../styles/code.css';
import type { SourceFile } from '../../src/tools/catalogue/catalogue.ts';
import { renderLine } from '../code/code.tsx';
import { linesOf } from '../code/listing.ts';

/** The lines of one twin that make a slide. */
export function StageCode({ file, place }: { file: SourceFile; place: number }) {
  const lines = linesOf(file).filter(({ number }) => file.excerpts?.[place].includes(number));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it scrolls.
    <figure class="code" aria-label={file.name} tabIndex={0}>
      <pre>
        <code>{lines.length > 0 ? lines.map(renderLine) : `Its lines were not found in ${file.name}.`}</code>
      </pre>
    </figure>
  );
}
