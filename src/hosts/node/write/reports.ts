import { htmlOf } from '../../../tools/report/html.ts';
import { junitOf } from '../../../tools/report/junit.ts';
import type { Result } from '../../../tools/report/result.ts';
import { writeWhole } from './file.ts';
import type { Kind } from './guard.ts';
import { encodePicture } from './picture-png.ts';

const JUNIT: Kind = {
  name: 'a JUnit report',
  fits: (ending, start) => start.includes('<testsuite') || (ending === '.xml' && !start.includes('<')),
};
const HTML: Kind = {
  name: 'an HTML report',
  fits: (ending, start) => start.includes('<title>Diptych') || /^\.html?$/.test(ending),
};

export async function writeReports(
  results: readonly Result[],
  { junit, html }: { junit?: string; html?: string },
  inputs: readonly string[],
): Promise<void> {
  if (junit) await writeWhole(junit, [junitOf(results)], { inputs, kind: JUNIT });
  if (html) {
    const page = htmlOf(
      results,
      (...picture) => `data:image/png;base64,${encodePicture(...picture).toString('base64')}`,
    );
    await writeWhole(html, [page], { inputs, kind: HTML });
  }
}
