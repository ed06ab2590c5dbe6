import type { P5Code } from '../../../src/sides/p5/project/code.ts';
import type { SourceFile } from '../../../src/tools/catalogue/catalogue.ts';
import { Code } from '../../code/code.tsx';
import type { ModelProps } from '../model/sketch-model.ts';

const SHADER_FILE = /\.(frag|vert|glsl)$/i;

export function TwinsPanel({ model }: ModelProps) {
  const { sources, p5, gpuP5 } = model.settings.sketch.value;
  return (
    <div class="code-pair">
      <Twin side="CPU" what="loop" files={p5 ? filesOf(p5) : [sources.cpu ?? []].flat()} />
      <Twin side="GPU" what="shader" files={gpuP5 ? filesOf(gpuP5) : sources.gpu} />
    </div>
  );
}

function Twin({ side, what, files }: { side: string; what: string; files: SourceFile[] }) {
  return (
    <div>
      {files.length === 0 && <p class="aside">The {what} is not ported yet.</p>}
      {files.map((file) => (
        <Code key={file.name} file={file}>
          {side}
        </Code>
      ))}
    </div>
  );
}

/** The script with `setup`, and then the other scripts and the shaders. A minified library is not for reading. */
function filesOf({ project: { main, scripts, texts, prefix } }: P5Code): SourceFile[] {
  const others = scripts.map(({ file }) => file).filter((file) => !file.endsWith('.min.js'));
  const shaders = Object.keys(texts).filter((file) => SHADER_FILE.test(file));
  return [...new Set([main, ...others, ...shaders])].map((file) => ({
    name: prefix + file,
    text: texts[file],
  }));
}
