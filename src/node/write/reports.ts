import { htmlOf } from '../../report/html.ts';
import { junitOf } from '../../report/junit.ts';
import type { Result } from '../../report/result.ts';
import { writeWhole } from './file.ts';
import type { Kind } from './guard.ts';
import { encodePicture } from './picture-png.ts';

const JUNIT: Kind = { name: 'a JUnit report', endings: ['.xml'], mark: '<testsuites' };
const HTML: Kind = { name: 'an HTML report', endings: ['.html', '.htm'], mark: '<title>Diptych' };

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
