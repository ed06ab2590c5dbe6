import '../styles/code.css';
import type { SourceFile } from '../../src/site/catalogue.ts';
import { linesOf } from '../sketch/listing.ts';
import { renderLine } from '../sketch/views/code.tsx';

const MOST_LINES = 8;
const STAGE_CALL = /\bstage\(\s*['"]([^'"]+)['"]/;
const CLOSES = /^\s*(\}[,);]*)?$/;

/** The indices of the paragraph that ends in a stage's call, or for the picture, of the last one. */
function paragraphOf(text: string, stage?: string): [start: number, end: number] {
  const lines = text.split(/\r?\n/);
  const last = lines.findLastIndex((line) =>
    stage === undefined ? !CLOSES.test(line) : STAGE_CALL.exec(line)?.[1] === stage,
  );
  const before = lines.findLastIndex(
    (line, index) => index < last && (!line.trim() || STAGE_CALL.test(line)),
  );
  return [Math.max(before + 1, last + 1 - MOST_LINES), last + 1];
}

/** The lines of one twin that make a stage. */
export function StageCode({ file, stage }: { file: SourceFile; stage?: string }) {
  const lines = linesOf(file).slice(...paragraphOf(file.text, stage));
  return (
    <figure class="code" aria-label={file.name}>
      <pre>
        <code>{lines.length > 0 ? lines.map(renderLine) : 'This stage is marked in another file.'}</code>
      </pre>
    </figure>
  );
}
