import { readdirSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { bufferOfFile } from '../../../core/sketch/info.ts';
import { wordsOf } from '../../../glsl/preprocessor/tokens.ts';
import type { ShaderSource } from '../../../glsl/source/source.ts';
import { loadShader } from '../files/read.ts';

/**
 * The shaders of the buffers, which lie beside the picture's as `NAME.BUFFER.frag`. Another file of that shape may be
 * an old version, so only those are taken that the loop has `declared`, or that a shader names.
 */
export function loadPasses(file: string, picture: ShaderSource, declared: readonly string[] = []) {
  const [folder, ending] = [dirname(file), extname(file)];
  const start = `${basename(file, ending)}.`;
  const beside = readdirSync(folder).filter(
    (name) => name.startsWith(start) && name.endsWith(ending) && name !== basename(file),
  );
  const files = new Map(
    beside.map((name) => [bufferOfFile(basename(name, ending).slice(start.length)), join(folder, name)]),
  );
  if (files.size === 0) return undefined;

  const namedBy = ({ text }: ShaderSource) => {
    const words = new Set(wordsOf(text));
    return [...files.keys()].filter((name) => words.has(`u_${name}`));
  };
  const passes: Record<string, ShaderSource> = {};
  const wanted = new Set([...declared.filter((name) => files.has(name)), ...namedBy(picture)]);
  for (const name of wanted) {
    passes[name] = loadShader(files.get(name) as string);
    for (const other of namedBy(passes[name])) wanted.add(other);
  }
  return passes;
}
