import type { ComponentChildren } from 'preact';
import type { Finding } from '../../src/common/problem.ts';
import { cureLines, quotedLines } from '../../src/tools/report/listing.ts';
import { Snippet } from './snippet.tsx';

/** A line that ends in a colon, and the function under it. */
const CODE_TO_PASTE = /^(.+):\n(.+\{\n[\s\S]*?^\})$/gm;

/** A finding: its name, its place, what it says, and any code of its fix, ready to copy. */
export function FindingCard({ finding, children }: { finding: Finding; children?: ComponentChildren }) {
  const { kind, message, stage, file, line } = finding;
  const fixes = [...message.matchAll(CODE_TO_PASTE)];
  const [first, ...rest] = message.replace(CODE_TO_PASTE, '').trim().split('\n');
  const listed = [...quotedLines(finding), ...cureLines(finding)];
  const places = [
    stage !== undefined && `first over tolerance at the stage “${stage}”`,
    // A problem's message starts with its place.
    file && !message.startsWith(file) && [file, line].filter(Boolean).join(':'),
  ];
  return (
    <div class="finding">
      <strong>{kind}</strong> <span class="place">{places.filter(Boolean).join(' · ')}</span>
      <p>{first}</p>
      {listed.length > 0 && <pre>{listed.join('\n')}</pre>}
      {rest.length > 0 && (fixes.length > 0 ? <p>{rest.join(' ')}</p> : <pre>{rest.join('\n')}</pre>)}
      {children}
      {fixes.length > 0 && (
        <div class="snippets">
          {fixes.map(([, caption, code]) => (
            <Snippet key={caption} caption={caption} code={code} />
          ))}
        </div>
      )}
    </div>
  );
}
