import type { Outcome } from '../../core/parity/verdict.ts';
import { detailsOf, escaped, hasPassed, isFailure, type Result } from './result.ts';

/** One test case a target. An inconclusive one is a failure, since a skipped one would leave a build green. */
export function junitOf(results: readonly Result[]): string {
  const count = (...outcomes: Outcome[]) =>
    results.filter((result) => outcomes.includes(result.verdict) && !hasPassed(result)).length;
  const counts = `name="diptych" tests="${results.length}" failures="${count('mismatch', 'inconclusive')}" errors="${count('error')}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${counts}>
  <testsuite ${counts}>
${results.map(caseOf).join('\n')}
  </testsuite>
</testsuites>
`;
}

function caseOf(result: Result): string {
  const { name, verdict, findings } = result;
  const lines = [
    verdict,
    ...detailsOf(result),
    ...(isFailure(result) ? [] : [`Renderer: ${result.renderer}`]),
  ];
  const tag = hasPassed(result) ? 'system-out' : verdict === 'error' ? 'error' : 'failure';
  const attributes = hasPassed(result)
    ? ''
    : ` type="${verdict}" message="${escaped(findings[0]?.message ?? verdict)}"`;
  return `    <testcase classname="diptych" name="${escaped(name)}">
      <${tag}${attributes}>${escaped(lines.join('\n'))}</${tag}>
    </testcase>`;
}
