import { promisify } from 'node:util';
import yauzl from 'yauzl';
import { applyChoices } from '../../src/core/state/choices.ts';
import { openRemoteEncoder } from '../../src/hosts/node/remote/export-page.ts';
import { FORMATS } from '../../src/tools/export/formats.ts';

export async function bytesOf(parts) {
  const all = [];
  for await (const part of parts) all.push(part);
  return Buffer.concat(all);
}

/** A zip's files, by a library other than the one that writes them. */
export async function unzipped(bytes) {
  const zip = await promisify(yauzl.fromBuffer)(bytes);
  const entries = [];
  await new Promise((resolve, reject) =>
    zip
      .on('entry', (entry) => entries.push(entry))
      .on('end', resolve)
      .on('error', reject),
  );
  const open = promisify(zip.openReadStream.bind(zip));
  const files = {};
  for (const entry of entries) files[entry.fileName] = await bytesOf(await open(entry));
  return files;
}

/** Runs a format as the command does, without a process of its own. */
export async function make(engine, format, target, choices = {}, options = {}) {
  const twins = await engine.load(target);
  const state = applyChoices(twins.info, choices);
  const [ending] = FORMATS[format].endings;
  const output = await FORMATS[format].make({
    engine,
    pair: twins,
    recipeId: twins.files && twins.id,
    state,
    ending,
    openEncoder: openRemoteEncoder,
    ...options,
  });
  return { ...output, bytes: output.bytes && (await bytesOf(output.bytes)) };
}
