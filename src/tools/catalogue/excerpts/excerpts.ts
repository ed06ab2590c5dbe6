import type { SketchCode } from '../../../sides/engine.ts';
import type { SourceFile } from '../catalogue.ts';
import { excerptOf } from './excerpt.ts';
import { scriptRoutines } from './script.ts';
import { shaderRoutines } from './shader.ts';
import type { Routine } from './statement.ts';

/** Each twin's file with its excerpts. They are found as the site is built, so that the presenter loads no parser. */
export function withExcerpts(
  { info, shader }: SketchCode,
  cpu?: SourceFile,
  gpu?: SourceFile,
): [cpu?: SourceFile, gpu?: SourceFile] {
  const stages = Object.keys(info.stages);
  const add = (file: SourceFile, read: () => Routine[]): SourceFile => {
    const routines = routinesOrNone(read);
    const excerpts = [...stages, undefined].map((stage) => excerptOf(file.text, routines, stage));
    return { ...file, excerpts };
  };
  return [
    cpu && add(cpu, () => scriptRoutines(cpu)),
    gpu && shader && add(gpu, () => shaderRoutines(shader.source)),
  ];
}

/** A twin that does not parse is still published, and its pane says what is wrong. */
function routinesOrNone(read: () => Routine[]): Routine[] {
  try {
    return read();
  } catch {
    return [];
  }
}
