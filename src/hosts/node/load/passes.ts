import { readdirSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { bufferOfFile } from '../../../core/sketch/info.ts';
import type { ShaderFile } from '../../../glsl/passes/includes.ts';
import { COMMON, readShaders } from '../../../glsl/passes/read.ts';
import { wordsOf } from '../../../glsl/preprocessor/tokens.ts';
import { type Shaders, sourcesOf } from '../../../glsl/source/source.ts';
import { findInclude, loadShader, readShaderFile } from '../files/read.ts';

/**
 * A picture's shader, and those of its buffers, which lie beside it as `NAME.BUFFER.frag`. Another file of that shape
 * may be an old version, so only those are taken that the loop has `declared`, or that a shader names.
 */
export function loadShaders(file: string, declared: readonly string[] = []): Shaders {
  const [folder, ending] = [dirname(resolve(file)), extname(file)];
  const start = `${basename(file, ending)}.`;
  const beside = readdirSync(folder).filter(
    (name) => name.startsWith(start) && name.endsWith(ending) && name !== basename(file),
  );
  const paths = new Map(
    beside.map((name) => [bufferOfFile(basename(name, ending).slice(start.length)), join(folder, name)]),
  );

  const source = loadShader(file);
  let shaders: Shaders = { source };
  const taken: Record<string, ShaderFile> = {};
  while (paths.size > 0) {
    const named = sourcesOf(shaders).flatMap(({ text, channels = {} }) => [
      ...wordsOf(text).flatMap((word) =>
        word.startsWith('u_') ? word.slice(2) : word === 'mainImage' ? COMMON : [],
      ),
      ...Object.values(channels).map(({ name }) => name),
    ]);
    const wanted = new Set([...declared, ...named].filter((name) => paths.has(name)));
    if (wanted.size === 0) break;
    for (const name of wanted) {
      taken[name] = readShaderFile(paths.get(name) as string);
      paths.delete(name);
    }
    shaders = readShaders(readShaderFile(resolve(file)), taken, findInclude);
    shaders.source.hasVertexShader = source.hasVertexShader;
  }
  return shaders;
}
