import { basename, extname, join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { type Command, Option } from 'commander';
import { Problem } from '../../common/problem.ts';
import { prepareScene } from '../../core/scene.ts';
import { BACKENDS } from '../../core/side.ts';
import { applyChoices } from '../../core/state/choices.ts';
import { unsetUniforms } from '../../sides/shader/scene-uniforms.ts';
import { FILES } from '../../tools/drafts/draft.ts';
import { FORMATS, type Format, type FormatName } from '../../tools/export/formats.ts';
import type { ExportOptions, Output } from '../../tools/export/shared/job.ts';
import type { Supplies } from '../../tools/export/shared/supplies.ts';
import { varied } from '../../tools/export/shared/vary.ts';
import { plain } from '../../tools/report/result.ts';
import type { Target } from '../node/load/references.ts';
import { Session } from '../node/session.ts';
import { writeWhole } from '../node/write/file.ts';
import { writeFolder } from '../node/write/folder.ts';
import { eachTarget, warn } from './each-target.ts';
import { addRange, endingOf, flagOf, numberFlag, samplingOf, shownEndings } from './export-flags.ts';
import { addStateFlags, type StateFlags } from './flags.ts';
import { progress } from './output.ts';

interface ExportFlags extends StateFlags, Omit<ExportOptions, 'bits'> {
  to: FormatName;
  out: string;
  bits?: '8' | '16';
}

const formats: Record<FormatName, Format> = FORMATS;

export function addExport(program: Command): void {
  const list = Object.entries(formats).map(
    ([name, { about, endings }]) => `  ${name.padEnd(10)} ${about} (${shownEndings(endings)})`,
  );
  const command = program
    .command('export')
    .description('take a sketch away, as a picture, a video or code that runs elsewhere')
    .argument('<target>', 'a sketch id, or a file: a sketch, a shader, a draft or an exported PNG')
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
    .addOption(numberFlag('samples'))
    .addOption(numberFlag('dpi'))
    .addOption(numberFlag('duration'))
    .addOption(numberFlag('fps'))
    .addOption(numberFlag('stepsPerFrame'))
    .option(
      '--vary <name=from..to>',
      'run a parameter, or seed, time or mouse, through a video or a sheet; repeat for more',
      addRange,
    )
    .addOption(numberFlag('count'))
    .addHelpText('after', `\nFormats:\n${list.join('\n')}`);
  addStateFlags(command).action(exportTarget);
}

async function exportTarget(typed: string, flags: ExportFlags): Promise<void> {
  const format = formats[flags.to];
  for (const option of new Set(Object.values(formats).flatMap(({ options }) => options))) {
    if (flags[option] !== undefined && !format.options.includes(option))
      throw new Problem('usage', `${flagOf(option)} does not apply to ${flags.to}.`);
  }
  const named = endingOf(flags.out, format.endings, `${flags.to} is written`);
  const ending = named ?? format.endings[0];
  const size = flags.size ?? (ending === 'raw' || ending === 'r16' ? '513' : undefined);

  const engine = new Session(flags);
  await eachTarget(
    engine,
    [typed],
    async ({ target, onProgress }) => {
      // A sheet is not to replace the picture.
      const base = flags.to === 'sheet' ? `${target.id}-sheet` : target.id;
      const file = named ? flags.out : join(flags.out, `${base}.${ending}`);
      const state = applyChoices(target.info, { ...flags, size });
      const [first] = varied(target.info, [state], flags.vary);
      if (!target.reference) warn(target.id, unsetUniforms(await prepareScene(target, first.state)));
      const bits = flags.bits === '16' ? 16 : 8;
      const output = await format.make({
        ...flags,
        ...(format.options.includes('samples') && samplingOf(target, flags)),
        ...suppliesFor(target),
        engine,
        pair: target,
        recipeId: target.files?.sketch && target.id,
        ...target.recipe,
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

/** Gives the path that was written. Code goes into `folder` under its guard, as do several files, which else go into a zip. */
async function write(output: Output, file: string, inputs: string[], folder?: string): Promise<string> {
  if ('bytes' in output) await writeWhole(file, output.bytes, { inputs });
  else if ('code' in output) {
    if (folder === undefined) await writeWhole(file, [output.code], { inputs });
    else await writeFolder(folder, { [basename(file)]: output.code }, inputs);
  } else if (folder === undefined) {
    const { zipOf } = await import('../../tools/export/zip.ts');
    await writeWhole(file, zipOf(basename(file, extname(file)), output.files, deflateRawSync), { inputs });
  } else {
    await writeFolder(folder, output.files, inputs, output.next);
    return folder;
  }
  return file;
}

const suppliesFor = ({ files, script }: Target): Supplies => ({
  p5Addon: async () => (await import('../node/export-texts.ts')).p5Addon(),
  async p5Sources() {
    const { libraryTexts, sketchTexts } = await import('../node/export-texts.ts');
    const draft = script && { entry: FILES.cpu, texts: { [FILES.cpu]: script } };
    return { sketch: draft || sketchTexts(files?.sketch as string), library: libraryTexts() };
  },
  p5Files: async () => (await import('../node/export-texts.ts')).p5Files(),
  openEncoder: async (settings) =>
    (await import('../node/remote/export-page.ts')).openRemoteEncoder(settings),
  drawLabels: async (texts, box) =>
    (await import('../node/remote/export-page.ts')).drawRemoteLabels(texts, box),
});
