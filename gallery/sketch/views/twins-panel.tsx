import { Code } from '../../code/code.tsx';
import type { ModelProps } from '../model/sketch-model.ts';

export function TwinsPanel({ model }: ModelProps) {
  const { sources } = model.settings.sketch.value;
  return (
    <div class="code-pair">
      {sources.cpu ? <Code file={sources.cpu}>CPU</Code> : <p class="aside">The loop is not ported yet.</p>}
      <div>
        {sources.gpu.length === 0 && <p class="aside">The shader is not ported yet.</p>}
        {sources.gpu.map((file) => (
          <Code key={file.name} file={file}>
            GPU
          </Code>
        ))}
      </div>
    </div>
  );
}
