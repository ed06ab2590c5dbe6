import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { Problem } from '../../common/problem.ts';
import { prepareScene } from '../../core/scene.ts';
import { asSaved } from '../../core/shown.ts';
import { BACKENDS, type Backend } from '../../core/side.ts';
import { applyChoices } from '../../core/state/choices.ts';
import { unsetUniforms } from '../../sides/shader/scene-uniforms.ts';
import { pngOf } from '../../tools/export/png/write.ts';
import { plain } from '../../tools/report/result.ts';
import { targetsIn } from '../node/files/stored.ts';
import { Session } from '../node/session.ts';
import { writeWhole } from '../node/write/file.ts';
import { quickDeflate } from '../node/write/quick-deflate.ts';
import { eachTarget, warn } from './each-target.ts';
import { addStateFlags, type StateFlags } from './flags.ts';
import { progress } from './output.ts';

interface RenderFlags extends StateFlags {
  backend?: Backend;
  out: string;
}

export function addRender(program: Command): void {
  const command = program
    .command('render')
    .description('paint pictures into PNG files')
    .argument('<targets...>', 'sketch ids, or files: sketches, shaders, drafts or exported PNGs')
    .requiredOption('--out <path>', 'a .png file, or a folder that gets <name>.png for each target')
    .addOption(
      new Option('--backend <name>', 'what paints (default: cpu, or gpu for a shader file)').choices(
        BACKENDS,
      ),
    );
  addStateFlags(command).action(render);
}

async function render(typed: string[], flags: RenderFlags): Promise<void> {
  const targets = typed.flatMap(targetsIn);
  const isOneFile = /\.png$/i.test(flags.out);
  if (isOneFile && targets.length > 1)
    throw new Problem('usage', `Several targets cannot share ${flags.out}. Give --out a folder.`);
  if (/\.(jpe?g|webp|gif|bmp|tiff?|svg|exr)$/i.test(flags.out))
    throw new Problem('usage', `render writes PNG only, not ${flags.out}.`);

  const session = new Session(flags);
  const written = new Set<string>();
  await eachTarget(
    session,
    targets,
    async ({ target, onProgress }) => {
      const file = isOneFile ? flags.out : join(flags.out, `${target.id}.png`);
      if (written.has(file))
        throw new Problem('usage', `An earlier target of the same name was written to ${file}.`);
      const scene = await prepareScene(target, applyChoices(target.info, flags));
      const side = session.side(target, flags.backend);
      if (side.shader) warn(target.id, unsetUniforms(scene));
      await writeWhole(
        file,
        pngOf(asSaved(scene, side), scene.state, { onProgress, deflate: quickDeflate }),
        { inputs: [...targets, ...target.dependencies] },
      );
      written.add(file);
      progress.clear();
      console.log(plain(file));
    },
    { set: flags.set, needs: flags.backend && [flags.backend] },
  );
}
