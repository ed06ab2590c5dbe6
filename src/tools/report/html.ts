import { describeScale, PICTURE_KINDS, type PictureKind, type Pictures } from '../../core/parity/pictures.ts';
import { formatError, isWorse, passes } from '../../core/parity/verdict.ts';
import type { Report } from '../verify/verify.ts';
import { escaped, formatVerdict, hasPassed, isFailure, notesOf, type Result } from './result.ts';

const CAPTIONS: Record<PictureKind, string> = {
  reference: 'Reference',
  shader: 'Shader',
  difference: 'Mismatches in red, proven edges in blue, outlines in green',
};

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; --line: light-dark(#ddd, #3a3a3a); }
body { max-width: 68rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
section { border-top: 1px solid var(--line); margin-top: 1.5rem; }
h2 { margin-bottom: 0; }
h2 span { font-size: 1rem; margin-left: 0.75rem; color: light-dark(#b3261e, #ff8a80); }
h2 .passes { color: light-dark(#1a7431, #7bd88f); }
.quiet, figcaption { color: light-dark(#5c5c5c, #aaa); font-size: 0.875rem; margin: 0.25rem 0; }
.pictures { display: grid; grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr)); gap: 1rem; margin: 1rem 0; }
figure { margin: 0; }
img { display: block; width: 100%; height: auto; max-height: 24rem; object-fit: contain; object-position: left; image-rendering: pixelated; }
li, pre { white-space: pre-wrap; }
pre { border: 1px solid var(--line); border-radius: 0.375rem; padding: 0.75rem; }
section > pre { user-select: all; }`;

/** One page that needs no other file and runs no script. `urlOf` gives a picture as a data URL. */
export function htmlOf(
  results: readonly Result[],
  urlOf: (pictures: Pictures, kind: PictureKind) => string,
): string {
  const passed = results.filter(hasPassed).length;
  const summary = `${passed} of ${results.length} passed`;
  const worstFirst = results.toSorted(
    (a, b) => Number(isWorse(b.verdict, a.verdict)) - Number(isWorse(a.verdict, b.verdict)),
  );

  const picturesOf = (pictures: Pictures) =>
    PICTURE_KINDS.map(
      (kind) =>
        `<figure><img alt="${kind}" width="${pictures.width}" height="${pictures.height}" src="${urlOf(pictures, kind)}"><figcaption>${CAPTIONS[kind]}</figcaption></figure>`,
    );
  const sectionOf = (result: Result) => {
    const { name, verdict, command } = result;
    const pictures = isFailure(result) ? undefined : result.pictures;
    return `<section>
<h2>${escaped(name)} <span${hasPassed(result) ? ' class="passes"' : ''}>${formatVerdict(result)}</span></h2>
${isFailure(result) ? '' : `<p class="quiet">${escaped(figuresOf(result))}</p>`}
${pictures ? `<div class="pictures">${picturesOf(pictures).join('\n')}</div>` : ''}
${pictures?.scale ? `<p class="quiet">${describeScale(pictures.scale)}</p>` : ''}
<ul>${notesOf(result).map(itemOf).join('')}</ul>
${command && !passes(verdict) ? `<p class="quiet">To reproduce:</p><pre>${escaped(command)}</pre>` : ''}
</section>`;
  };

  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Diptych: ${summary}</title>
<style>${STYLE}</style>
<main>
<h1>Diptych: ${summary}</h1>
${worstFirst.map(sectionOf).join('\n')}
</main>
</html>
`;
}

/** What follows a note's first line is code. */
function itemOf(note: string): string {
  const [first, ...rest] = escaped(note).split('\n');
  return `<li>${first}${rest.length > 0 ? `<pre>${rest.join('\n')}</pre>` : ''}</li>`;
}

function figuresOf({
  maxError,
  tolerance,
  mismatches,
  edges,
  outlines,
  pixels,
  grid,
  checks,
  renderer,
}: Report): string {
  const figures = [
    `Largest error ${formatError(maxError)}`,
    `tolerance ${formatError(tolerance)}`,
    `${mismatches} mismatches and ${edges} proven edges in ${pixels} pixels`,
    ...(outlines > 0 ? [`${outlines} pixels on outlines`] : []),
    ...(grid ? [`${grid.mismatches} mismatches in ${grid.cells} cells`] : []),
    ...(checks > 1 ? [`the worst of ${checks} checks`] : []),
  ];
  return `${figures.join(', ')}. Renderer: ${renderer}`;
}
