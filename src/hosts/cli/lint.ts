import type { Command } from 'commander';
import type { Finding } from '../../common/problem.ts';
import { prepareScene } from '../../core/scene.ts';
import { unsetUniforms } from '../../sides/shader/scene-uniforms.ts';
import { fails, lint } from '../../tools/lint/lint.ts';
import { isFailure, plain } from '../../tools/report/result.ts';
import { sweepStates } from '../../tools/verify/sweep.ts';
import { Session } from '../node/session.ts';
import { eachTarget } from './each-target.ts';
import { addStateFlags, type StateFlags } from './flags.ts';
import { printJson, progress } from './output.ts';
import { requestsOf } from './requests.ts';

export function addLint(program: Command): void {
  const command = program
    .command('lint')
    .description('find what would look different on other GPUs, without any GPU')
    .argument(
      '[targets...]',
      'sketch ids, or files: sketches, shaders, drafts or exported PNGs (default: the config file and every sketch)',
    )
    .option('--json', 'print one JSON object')
    .addHelpText('after', '\nExit status: 0 clean or only notes, 1 a finding, 2 error.');
  addStateFlags(command).action(run);
}

async function run(targets: string[], flags: StateFlags & { json?: boolean }): Promise<void> {
  const requests = await requestsOf(targets, flags, ({ shader }) => shader !== undefined);
  const session = new Session(flags);
  const results = await eachTarget(
    session,
    requests,
    async ({ target, index }) => {
      const [state] = sweepStates(target.info, requests[index], 0);
      const scene = await prepareScene(target, state);
      // A uniform that nobody set is often why 0/0 happens.
      const findings = [
        ...(await lint(session, scene)),
        ...unsetUniforms(scene),
        ...(target.files?.notes ?? []),
      ];
      if (!flags.json) print(target.id, findings);
      return { name: target.id, findings };
    },
    { needs: ['simd'] },
  );
  if (!results.some(isFailure) && results.some(({ findings }) => findings.some(fails))) process.exitCode = 1;
  if (flags.json) printJson(results);
}

function print(name: string, findings: readonly Finding[]): void {
  progress.clear();
  const count = findings.filter(fails).length;
  console.log(plain(count === 0 ? `✓ ${name}: clean` : `✗ ${name}: ${count} finding${count > 1 ? 's' : ''}`));
  for (const { kind, message, file, line } of findings)
    console.log(plain(`${file ?? name}${line ? `:${line}` : ''}: ${kind}: ${message}`.replace(/^/gm, '  ')));
}
