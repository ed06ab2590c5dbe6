import { type Command, Option } from 'commander';
import { exportP5 } from '../export/p5/project.ts';
import { zipOf } from '../export/zip.ts';
import { libraryTexts, p5Files, sketchTexts } from '../node/export-texts.ts';
import { Session } from '../node/session.ts';
import { findTarget } from '../node/sketchbook.ts';
import { writeWhole } from '../node/write-file.ts';
import { writeFolder } from '../node/write-folder.ts';
import { applyChoices } from '../sketch/choices.ts';
import { eachTarget } from './each-target.ts';
import { addStateFlags, type StateFlags } from './flags.ts';
import { plain, progress } from './output.ts';

interface ExportFlags extends StateFlags {
  out: string;
}

export function addExport(program: Command): void {
  const command = program
    .command('export')
    .description('take a sketch away, as a picture or as code that runs elsewhere')
    .argument('<target>', 'a sketch id or file')
    .addOption(new Option('--to <format>', 'what to make').choices(['p5']).makeOptionMandatory())
    .requiredOption('--out <path>', 'a folder, or a .zip file');
  addStateFlags(command).action(exportTarget);
}

async function exportTarget(target: string, flags: ExportFlags): Promise<void> {
  const session = new Session(flags);
  await eachTarget(session, [target], async ({ twins }) => {
    const scene = await session.scene(twins, applyChoices(twins.info, flags));
    const files = {
      ...exportP5(scene, sketchTexts(findTarget(target).sketch), libraryTexts()),
      ...p5Files(),
    };
    if (/\.zip$/i.test(flags.out)) await writeWhole(flags.out, [zipOf(twins.id, files)]);
    else await writeFolder(flags.out, files);
    progress.clear();
    console.log(plain(flags.out));
  });
}
