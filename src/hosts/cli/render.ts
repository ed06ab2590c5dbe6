import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { Problem } from '../../common/problem.ts';
import { prepareScene } from '../../core/scene.ts';
import { BACKENDS } from '../../core/side.ts';
import { applyChoices } from '../../core/state/choices.ts';
import { unsetUniforms } from '../../sides/shader/scene-uniforms.ts';
import { floats } from '../../tools/export/pfm.ts';
import { picture } from '../../tools/export/png/pictures.ts';
import type { ExportOptions } from '../../tools/export/shared/job.ts';
import { plain } from '../../tools/report/result.ts';
import { targetsIn } from '../node/files/stored.ts';
import { Session } from '../node/session.ts';
import { writeWhole } from '../node/write/file.ts';
import { eachTarget, warn } from './each-target.ts';
import { endingOf, numberFlag, samplingOf } from './export-flags.ts';
import { addStateFlags, type StateFlags } from './flags.ts';
import { progress } from './output.ts';

interface RenderFlags extends StateFlags, Pick<ExportOptions, 'backend' | 'samples' | 'dpi'> {
  out: string;
}

export function addRender(program: Command): void {
  const command = program
    .command('render')
    .description('paint pictures into PNG or PFM files')
    .argument('<targets...>', 'sketch ids, or files: sketches, shaders, drafts or exported PNGs')
    .requiredOption('--out <path>', 'a .png or .pfm file, or a folder that gets <name>.png for each target')
    .addOption(
      new Option('--backend <name>', 'what paints (default: cpu, or gpu for a shader file)').choices(
        BACKENDS,
      ),
    )
    .addOption(numberFlag('samples'))
    .addOption(numberFlag('dpi'));
  addStateFlags(command).action(render);
}

async function render(typed: string[], flags: RenderFlags): Promise<void> {
  const targets = typed.flatMap(targetsIn);
  const ending = endingOf(flags.out, ['png', 'pfm'], 'render writes');
  if (ending && targets.length > 1)
    throw new Problem('usage', `Several targets cannot share ${flags.out}. Give --out a folder.`);
  for (const option of ['samples', 'dpi'] as const)
    if (ending === 'pfm' && flags[option] !== undefined)
      throw new Problem('usage', `--${option} does not apply to pfm.`);

  const session = new Session(flags);
  const written = new Set<string>();
  await eachTarget(
    session,
    targets,
    async ({ target, onProgress }) => {
      const file = ending ? flags.out : join(flags.out, `${target.id}.png`);
      if (written.has(file))
        throw new Problem('usage', `An earlier target of the same name was written to ${file}.`);
      const scene = await prepareScene(target, applyChoices(target.info, flags));
      const side = session.side(target, flags.backend);
      if (side.shader) warn(target.id, unsetUniforms(scene));
      const job = {
        ...flags,
        ...samplingOf(target, flags),
        engine: session,
        pair: target,
        state: scene.state,
        onProgress,
      };
      const { bytes, notes = [] } = await (ending === 'pfm' ? floats : picture)(job);
      await writeWhole(file, bytes, { inputs: [...targets, ...target.dependencies] });
      written.add(file);
      progress.clear();
      for (const note of notes) console.error(plain(`note: ${note}`));
      console.log(plain(file));
    },
    { set: flags.set, needs: flags.backend && [flags.backend] },
  );
}
