import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { FILES, type Part, type TwinId } from '../../src/tools/drafts/draft.ts';
import { STARTERS } from '../../src/tools/drafts/starters.ts';
import { Button, Chip } from '../parts/button.tsx';
import { Segments } from '../parts/segments.tsx';
import { CodeEditor } from './code-editor.tsx';
import type { Editing } from './editing.ts';

const NOUNS = { cpu: 'loop', gpu: 'shader' };
const INVITATIONS = {
  cpu: 'Type a loop here, in plain JavaScript, or',
  gpu: 'Type or paste a shader here, or',
};

/** One side's code. A sketch with a grid has two shaders, of which one shows at a time. */
export function Twin({
  side,
  editing,
  grade,
}: {
  side: TwinId;
  editing: Editing;
  grade?: ComponentChildren;
}) {
  const { editor } = editing;
  const { code, alone } = editor.autosave.draft.value;
  const hasStep = side === 'gpu' && (code.step !== undefined || editor.sketch.value.info.hasGrid);
  const parts: Part[] = side === 'cpu' ? ['cpu'] : hasStep ? ['shader', 'step'] : ['shader'];
  const [chosen, choose] = useState<Part>('shader');
  const shown = parts.includes(chosen) ? chosen : parts[0];
  const isReadOnly = editor.readOnly === side;
  const hasBoth = code.cpu.trim() !== '' && code.shader.trim() !== '';
  const start = (part: Part) => editor.autosave.edit({ [part]: STARTERS[part] });

  return (
    <section class="twin" data-twin={side} aria-label={`The ${NOUNS[side]}`}>
      <header>
        <h2>
          {side.toUpperCase()} <span>{NOUNS[side]}</span>
        </h2>
        {hasStep ? (
          <Segments
            label="Shader"
            options={{ shader: FILES.shader, step: FILES.step }}
            chosen={shown}
            onChoose={choose}
          />
        ) : (
          <code>{FILES[shown]}</code>
        )}
        {isReadOnly ? <span class="note">read-only</span> : grade}
        {!editor.readOnly && (hasBoth || alone === side) && (
          <Chip
            label="Work on this side alone"
            isOn={alone === side}
            title="Set the other twin aside, with no verdict, until you are ready to port."
            onClick={() => editor.autosave.workAlone(alone === side ? undefined : side)}
          />
        )}
      </header>
      {parts.map((part) => (
        <div key={part} class="part" hidden={part !== shown}>
          <CodeEditor part={part} editing={editing} />
          {!isReadOnly && !code[part] && (
            <div class="invitation">
              <p>{INVITATIONS[side]}</p>
              <Button label={`Start from a small ${NOUNS[side]}`} onClick={() => start(part)} />
            </div>
          )}
        </div>
      ))}
    </section>
  );
}
