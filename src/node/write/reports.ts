import { htmlOf } from '../../report/html.ts';
import { junitOf } from '../../report/junit.ts';
import type { Result } from '../../report/result.ts';
import { writeWhole } from './file.ts';
import { encodePicture } from './picture-png.ts';

export async function writeReports(
  results: readonly Result[],
  { junit, html }: { junit?: string; html?: string },
): Promise<void> {
  if (junit) await writeWhole(junit, [junitOf(results)]);
  if (html)
    await writeWhole(html, [
      htmlOf(
        results,
        (...picture) => `data:image/png;base64,${encodePicture(...picture).toString('base64')}`,
      ),
    ]);
}
