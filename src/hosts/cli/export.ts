import { existsSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { type Command, Option } from 'commander';
import { Problem } from '../../common/problem.ts';
import { prepareScene } from '../../core/scene.ts';
import { BACKENDS } from '../../core/side.ts';
import { parseValue } from '../../core/sketch/values.ts';
import { applyChoices } from '../../core/state/choices.ts';
import { unsetUniforms } from '../../sides/shader/scene-uniforms.ts';
import { FORMATS, type Format, type FormatName } from '../../tools/export/formats.ts';
import { type ExportOptions, type Output, VIDEO_PARAMS } from '../../tools/export/shared/job.ts';
import type { Supplies } from '../../tools/export/shared/supplies.ts';
import { plain } from '../../tools/report/result.ts';
import { isFile } from '../node/files/read.ts';
import type { Target } from '../node/load/references.ts';
import { Session } from '../node/session.ts';
import { writeWhole } from '../node/write/file.ts';
import { writeFolder } from '../node/write/folder.ts';
import { quickDeflate } from '../node/write/quick-deflate.ts';
import { eachTarget, warn } from './each-target.ts';
import { addStateFlags, type StateFlags } from './flags.ts';
import { progress } from './output.ts';

interface ExportFlags extends StateFlags, Omit<ExportOptions, 'bits'> {
  to: FormatName;
  out: string;
  bits?: '8' | '16';
}

const formats: Record<FormatName, Format> = FORMATS;

export function addExport(program: Command): void {
  const { duration, fps } = VIDEO_PARAMS;
  const number = (name: keyof typeof VIDEO_PARAMS) => (text: string) =>
    parseValue(flagOf(name), VIDEO_PARAMS[name], text);
  const list = Object.entries(formats).map(
    ([name, { about, endings }]) => `  ${name.padEnd(10)} ${about} (${shown(endings)})`,
  );
  const command = program
    .command('export')
    .description('take a sketch away, as a picture, a video or code that runs elsewhere')
    .argument('<target>', 'a sketch id, a sketch file or a shader file')
    .addOption(
      new Option('--to <format>', 'what to make').choices(Object.keys(formats)).makeOptionMandatory(),
    )
    .requiredOption('--out <path>', "a file with one of the format's endings, or a folder")
    .addOption(
      new Option(
        '--backend <name>',
        'what paints a picture or a video (default: cpu, or gpu for a shader file)',
      ).choices(BACKENDS),
    )
    .addOption(new Option('--bits <n>', 'bits a channel of a png (default: 8)').choices(['8', '16']))
    .option('--duration <seconds>', `a video's length (default: ${duration.default})`, number('duration'))
    .option('--fps <n>', `a video's frames a second (default: ${fps.default})`, number('fps'))
    .option(
      '--steps-per-frame <n>',
      'count on from the chosen steps (default: grow from the start up to them)',
      number('stepsPerFrame'),
    )
    .addHelpText('after', `\nFormats:\n${list.join('\n')}`);
  addStateFlags(command).action(exportTarget);
}

const flagOf = (option: string): string => `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
const shown = (endings: readonly string[]): string => endings.map((ending) => `.${ending}`).join(', ');

async function exportTarget(typed: string, flags: ExportFlags): Promise<void> {
  const format = formats[flags.to];
  for (const option of new Set(Object.values(formats).flatMap(({ options }) => options))) {
    if (flags[option] !== undefined && !format.options.includes(option))
      throw new Problem('usage', `${flagOf(option)} does not apply to ${flags.to}.`);
  }
  const named = endingOf(flags);
  const ending = named ?? format.endings[0];
  const size = flags.size ?? (ending === 'raw' || ending === 'r16' ? '513' : undefined);

  const engine = new Session(flags);
  await eachTarget(
    engine,
    [typed],
    async ({ target, onProgress }) => {
      const file = named ? flags.out : join(flags.out, `${target.id}.${ending}`);
      const state = applyChoices(target.info, { ...flags, size });
      if (!target.reference) warn(target.id, unsetUniforms(await prepareScene(target, state)));
      const bits = flags.bits === '16' ? 16 : 8;
      const output = await format.make({
        ...flags,
        ...suppliesFor(target),
        engine,
        pair: target,
        recipeId: target.files?.sketch && target.id,
        state,
        ending,
        bits,
        onProgress,
      });
      const written = await write(output, file, target.dependencies, named ? undefined : flags.out);
      progress.clear();
      for (const note of output.notes ?? []) console.error(plain(`note: ${note}`));
      console.log(plain(written));
    },
    {
      set: flags.set,
      needs: format.options.includes('backend')
        ? flags.backend && [flags.backend]
        : flags.to === 'p5'
          ? []
          : ['simd'],
    },
  );
}

/** Undefined if `--out` is a folder. */
function endingOf({ to, out }: ExportFlags): string | undefined {
  const ending = extname(out).slice(1).toLowerCase();
  const isFolder = /[\\/]$/.test(out) || (existsSync(out) && !isFile(out));
  // A folder may well be called v1.2.
  if (isFolder || !/^[a-z][a-z\d]{1,3}$/.test(ending)) return undefined;
  const { endings } = formats[to];
  if (endings.includes(ending)) return ending;
  throw new Problem('usage', `${to} is written to a folder or to ${shown(endings)}, not to .${ending}.`);
}

/** Gives the path that was written. Code goes into `folder` under its guard, and a project else into a zip. */
async function write(output: Output, file: string, inputs: string[], folder?: string): Promise<string> {
  if ('bytes' in output) await writeWhole(file, output.bytes, { inputs });
  else if ('code' in output) {
    if (folder === undefined) await writeWhole(file, [output.code], { inputs });
    else await writeFolder(folder, { [basename(file)]: output.code }, inputs);
  } else if (folder === undefined) {
    const { zipOf } = await import('../../tools/export/zip.ts');
    await writeWhole(file, zipOf(basename(file, extname(file)), output.files, deflateRawSync), { inputs });
  } else {
    await writeFolder(folder, output.files, inputs);
    return folder;
  }
  return file;
}

const suppliesFor = ({ files }: Target): Supplies => ({
  deflate: quickDeflate,
  p5Addon: async () => (await import('../node/export-texts.ts')).p5Addon(),
  async p5Sources() {
    const { libraryTexts, sketchTexts } = await import('../node/export-texts.ts');
    return { sketch: sketchTexts(files?.sketch as string), library: libraryTexts() };
  },
  p5Files: async () => (await import('../node/export-texts.ts')).p5Files(),
  openEncoder: async (settings) => (await import('../node/remote/encoder.ts')).openRemoteEncoder(settings),
});
