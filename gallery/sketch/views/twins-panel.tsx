import { Code } from '../../code/code.tsx';
import type { PanelProps } from '../model/open-panel.ts';

export function TwinsPanel({ sketch: { sources } }: PanelProps) {
  return (
    <div class="code-pair">
      <Code file={sources.cpu}>CPU</Code>
      <div>
        {sources.gpu.map((file) => (
          <Code key={file.name} file={file}>
            GPU
          </Code>
        ))}
      </div>
    </div>
  );
}
