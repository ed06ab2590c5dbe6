// 'diptych/vitest': importing it adds the matcher.
import { createHash } from 'node:crypto';
import { afterAll, expect } from 'vitest';
import { describeScale } from '../../../core/parity/pictures.ts';
import { formatError } from '../../../core/parity/verdict.ts';
import { formatFailures, formatFinding, plain } from '../../../tools/report/result.ts';
import type { Options, Reference, Result } from '../requests/options.ts';
import { close, hold } from './shared-session.ts';
import { verify } from './verify.ts';

declare module 'vitest' {
  // Its type parameters differ between versions of Vitest. They all have defaults, so they may be left out.
  interface Matchers {
    /** Passes if the shader's verdict is `exact` or `match`, or is accepted. A failure writes three pictures to diptych-failures/. */
    toMatchReference<Uniforms = object>(
      reference: Reference<Uniforms> | undefined,
      options?: Omit<Options, 'reference'>,
    ): Promise<void>;
  }
}

const release = hold();
afterAll(() => {
  release();
  return close();
}, 30_000);

const uses = new Map<string, number>();

expect.extend({
  async toMatchReference(shader: string | URL, reference: Reference | undefined, options: Options = {}) {
    // Tests of one name, in one file or in two, must not write over each other's pictures.
    const test = `${this.testPath} ${this.currentTestName}`;
    uses.set(test, (uses.get(test) ?? 0) + 1);
    const mark = createHash('sha256')
      .update(`${test} ${uses.get(test)}`)
      .digest('hex')
      .slice(0, 6);
    const name = `${this.currentTestName ?? 'shader'} ${mark}`;

    const pictures = this.isNot ? undefined : 'diptych-failures';
    const result = await verify(shader, { name, pictures, ...options, reference });
    // An inconclusive check shows neither that they match nor that they differ.
    const pass = result.verdict === 'inconclusive' ? this.isNot : result.passed;
    return { pass, message: () => describe(result, this.isNot) };
  },
});

function describe(result: Result, isNot: boolean): string {
  const { verdict, maxError, findings, checks, state, pictures, pictureScale, command, renderer } = result;
  const lines = [
    `Expected the shader ${isNot ? 'not ' : ''}to match its reference, but the verdict is ${verdict} (largest error ${formatError(maxError)}).`,
    ...findings.map(formatFinding),
    ...(checks > 1 ? [`${formatFailures(result)} This one: ${JSON.stringify(state)}`] : []),
    ...(pictures.length > 0 ? [`Pictures:\n  ${pictures.join('\n  ')}`] : []),
    ...(pictures.length > 0 && pictureScale ? [describeScale(pictureScale)] : []),
    ...(command ? [`To reproduce: ${command}`] : []),
    `Renderer: ${renderer}`,
  ];
  return plain(lines.join('\n'));
}
