import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ownPath } from '../../src/node/paths.ts';
import { sweepStates } from '../../src/verify/sweep.ts';
import { verify } from '../../src/verify/verify.ts';
import { folderWith } from '../support/files.ts';
import { useSession } from '../support/session.ts';

const session = useSession();

test("the manual's example sketch agrees with its shader", async () => {
  const page = readFileSync(ownPath('docs/writing-a-sketch.md'), 'utf8');
  const block = (language: string) => page.split(`\`\`\`${language}\n`)[1].split('```')[0];
  const folder = folderWith({ 'sketches/ripples.ts': block('ts'), 'shaders/ripples.frag': block('glsl') });
  const twins = await session.load(join(folder, 'sketches/ripples.ts'));
  const report = await verify(session, twins, sweepStates(twins.info, {}, 4));
  expect(report.verdict).toBe('match');
});
