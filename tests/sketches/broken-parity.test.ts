import { expect, test } from 'vitest';
import { applyChoices } from '../../src/core/state/choices.ts';
import { verify } from '../../src/tools/verify/verify.ts';
import { useSession } from '../support/session.ts';

const session = useSession();

test.each([
  ['wood', { set: { hash: 'sine' } }],
  ['mandelbrot', { preset: 'too-deep' }],
])('%s breaks parity where it says that it does', async (id, choices) => {
  const twins = await session.load(id);
  const report = await verify(session, twins, [applyChoices(twins.info, { ...choices, size: '96x96' })]);
  expect(report.verdict).toBe('mismatch');
});
