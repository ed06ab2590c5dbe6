import type { ShaderSource } from '../../glsl/source/source.ts';
import type { SketchCode } from '../../sides/engine.ts';
import { codeOfPasses, type Draft, LONGEST_TITLE } from './draft.ts';
import type { LibraryBundle } from './library-bundle.ts';
import { codeOfProject } from './twin-files.ts';

interface Original extends Pick<SketchCode, 'info' | 'shader' | 'p5' | 'gpuP5'> {
  sources: { cpu?: { text: string }; gpu: { name: string; text: string }[] };
}

/** A sketchbook's sketch as a draft. */
export function forkOf(original: Original, query: string, bundle: LibraryBundle): Draft {
  const { info, shader, p5, gpuP5, sources } = original;
  const textOf = (source: ShaderSource) =>
    standAlone(source, sources.gpu.find(({ name }) => name === source.files[0])?.text ?? '', bundle);
  return {
    title: info.title.slice(0, LONGEST_TITLE),
    code: {
      cpu: sources.cpu?.text ?? '',
      shader: shader ? textOf(shader.source) : '',
      ...codeOfPasses(
        Object.fromEntries(Object.entries(shader?.passes ?? {}).map(([name, pass]) => [name, textOf(pass)])),
      ),
      ...(p5 && codeOfProject(p5.project, p5.project.main, 'cpu')),
      ...(gpuP5 && codeOfProject(gpuP5.project, gpuP5.project.main, 'gpu')),
    },
    query,
  };
}

/** A draft can include the library alone, so a sketchbook's own includes are put in place. */
function standAlone(
  { text, files, origins }: ShaderSource,
  written: string,
  { includes }: LibraryBundle,
): string {
  const inLibrary = files.map((file) => {
    const name = /(?:^|\/)shaders\/lib\/([^/]+)$/.exec(file)?.[1];
    return name !== undefined && Object.hasOwn(includes, name) ? name : undefined;
  });
  if (inLibrary.slice(1).every(Boolean)) return written;

  const included = new Set<string>();
  const lines = text.split('\n').flatMap((line, at) => {
    const name = inLibrary[origins[at][0]];
    if (name === undefined) return line;
    return included.has(name) || !included.add(name) ? [] : `#include "${name}"`;
  });
  return lines.join('\n');
}
