import type { ShaderSource } from '../../glsl/source/source.ts';
import { standAlone } from '../../glsl/source/stand-alone.ts';
import type { SketchCode } from '../../sides/engine.ts';
import { codeOfPasses, type Draft, LONGEST_TITLE } from './draft.ts';
import { codeOfProject } from './twin-files.ts';

interface Original extends Pick<SketchCode, 'info' | 'shader' | 'p5' | 'gpuP5'> {
  sources: { cpu?: { text: string }; gpu: { name: string; text: string }[] };
}

/** A sketchbook's sketch as a draft. */
export function forkOf(original: Original, query: string): Draft {
  const { info, shader, p5, gpuP5, sources } = original;
  // A draft can include the library alone, so a sketchbook's own includes are put in place.
  const textOf = (source: ShaderSource) =>
    source.files.length > 1 + (source.library?.length ?? 0)
      ? standAlone(source)
      : (sources.gpu.find(({ name }) => name === source.files[0])?.text ?? '');
  return {
    title: info.title.slice(0, LONGEST_TITLE),
    code: {
      cpu: sources.cpu?.text ?? '',
      shader: shader ? textOf(shader.source) : '',
      ...codeOfPasses(
        Object.fromEntries(Object.entries(shader?.passes ?? {}).map(([name, pass]) => [name, textOf(pass)])),
      ),
      ...(shader?.source.hasVertexShader && { vertex: '' }),
      ...(p5 && codeOfProject(p5.project, p5.project.main, 'cpu')),
      ...(gpuP5 && codeOfProject(gpuP5.project, gpuP5.project.main, 'gpu')),
    },
    query,
  };
}
