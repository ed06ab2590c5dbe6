// A draft runs where nothing can be fetched, so its worker and the library reach the sandbox as text.
import { readdirSync } from 'node:fs';
import { build, type OutputOptions } from 'rolldown';
import * as library from '../../../index.ts';
import type { LibraryBundle } from '../../../tools/drafts/library-bundle.ts';
import { ownPath } from '../files/paths.ts';
import { readText } from '../files/read.ts';

/** Its words are bare names, which is all that linking needs. */
export async function bundleLibrary(): Promise<LibraryBundle> {
  const includes = Object.fromEntries(
    readdirSync(ownPath('shaders/lib')).map((name) => [name, readText(ownPath(`shaders/lib/${name}`))]),
  );
  return {
    worker: await scriptOf('src/tools/drafts/worker.ts', { format: 'iife', minify: true }),
    // Its names may show in an error's message.
    library: await scriptOf('src/tools/drafts/library.ts', { minify: { mangle: { toplevel: false } } }),
    includes,
    words: { cpu: Object.keys(library).map((name) => ({ name })), gpu: [] },
  };
}

async function scriptOf(file: string, options: OutputOptions): Promise<string> {
  const output = { ...options, codeSplitting: false };
  const built = await build({
    input: ownPath(file),
    tsconfig: false,
    logLevel: 'silent',
    write: false,
    output,
  });
  return built.output[0].code;
}
