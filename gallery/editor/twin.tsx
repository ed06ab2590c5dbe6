import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { passFileName, type TwinId } from '../../src/tools/drafts/draft.ts';
import { bufferStarter, STARTERS, shaderForP5 } from '../../src/tools/drafts/starters.ts';
import { type TwinFile, textIn, withText } from '../../src/tools/drafts/twin-files.ts';
import { OpenButton } from '../drafts/open-button.tsx';
import { Button, Chip, IconButton } from '../parts/button.tsx';
import { Segments } from '../parts/segments.tsx';
import { CodeEditor } from './code-editor.tsx';
import type { Editing } from './editing.ts';
import type { Form } from './editor-model.ts';

const NEW_BUFFERS = ['bufferA', 'bufferB', 'bufferC', 'bufferD'];

const FORMS: Record<Form, string> = { p5: 'p5 sketch', loop: 'Loop', shader: 'Shader' };

interface TwinProps {
  side: TwinId;
  editing: Editing;
  grade?: ComponentChildren;
  form?: Form;
}

/** It stays the same when typing makes a p5 sketch of a loop. No file's name starts with a slash. */
const keyOf = ({ part, name }: TwinFile): string => part ?? `/${name}`;

/** One side's code. A p5 project has several files, and a sketch with buffers a shader for each, of which one shows at a time. */
export function Twin({ side, editing, grade, form }: TwinProps) {
  const { editor } = editing;
  const { code, alone } = editor.autosave.draft.value;
  const files = editor.files.value[side];
  // A file keeps its editor, and so its history, once it has been shown. The last is on show.
  const [opened, setOpened] = useState<string[]>([]);
  const open = (key: string) => setOpened([...opened.filter((each) => each !== key), key]);
  const shown = files.find((file) => keyOf(file) === opened.at(-1)) ?? files[0];
  const noun = shown.isP5 ? 'p5 sketch' : side === 'cpu' ? 'loop' : 'shader';
  const isReadOnly = editor.readOnly === side;
  const hasBoth = code.cpu.trim() !== '' && code.shader.trim() !== '';
  const isNew = form && editor.autosave.key.value === undefined;

  // A loop that has buffers names them itself.
  const free = NEW_BUFFERS.find((name) => files.every(({ buffer }) => buffer !== name));
  const takesBuffer =
    free &&
    noun === 'shader' &&
    code.shader !== '' &&
    !isNew &&
    !editor.readOnly &&
    !editor.sketch.value.info.buffers?.inLoop;
  const addBuffer = () => {
    editor.autosave.edit({
      passes: { ...code.passes, [free as string]: bufferStarter(free as string, code.shader) },
    });
    open(`/${passFileName(free as string)}`);
  };

  return (
    <section
      class="twin"
      data-twin={side}
      aria-label={`The ${shown.isP5 ? `${side.toUpperCase()}'s ` : ''}${noun}`}
    >
      <header>
        <h2>
          {side.toUpperCase()} <span>{noun}</span>
        </h2>
        {isNew ? (
          <Forms form={form} />
        ) : (
          <Files files={files} shown={shown} onChoose={open} binaries={code[`${side}Project`]?.binaries} />
        )}
        {takesBuffer && (
          <IconButton icon="plus" label="Add a buffer" class="square add" onClick={addBuffer} />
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
      {files
        .filter((file) => file.part || file.buffer || opened.includes(keyOf(file)))
        .map((file) => (
          <div key={keyOf(file)} class="part" hidden={file !== shown}>
            <CodeEditor file={file} editing={editing} onOpen={(other) => open(keyOf(other))} />
            {!isReadOnly && !file.isP5 && !textIn(code, file) && <Invitation file={file} editing={editing} />}
          </div>
        ))}
    </section>
  );
}

/** What else a new sketch can start as, until its first edit. */
function Forms({ form }: { form: Form }) {
  const choose = (other: Form) => {
    location.hash = `#/new/${other}`;
  };
  return (
    <>
      <Segments label="Start from" options={FORMS} chosen={form} onChoose={choose} />
      <OpenButton label="Open a folder" takesFolder />
    </>
  );
}

interface FilesProps {
  files: TwinFile[];
  shown: TwinFile;
  binaries?: Record<string, string>;
  onChoose(key: string): void;
}

function Files({ files, shown, binaries = {}, onChoose }: FilesProps) {
  const others = Object.keys(binaries);
  if (files.length + others.length === 1) return <code>{shown.name}</code>;
  if (!shown.isP5) {
    // Many tabs have no room for their endings.
    const label = ({ name }: TwinFile) => (files.length > 2 ? name.replace(/\.frag$/, '') : name);
    const options = Object.fromEntries(files.map((file) => [keyOf(file), label(file)]));
    return <Segments label="Shader" options={options} chosen={keyOf(shown)} onChoose={onChoose} />;
  }
  return (
    <select
      aria-label="File"
      value={keyOf(shown)}
      onChange={({ currentTarget }) => onChoose(currentTarget.value)}
    >
      {files.map((file) => (
        <option key={file.name} value={keyOf(file)}>
          {file.name}
        </option>
      ))}
      {others.map((name) => (
        <option key={name} disabled>
          {name}
        </option>
      ))}
    </select>
  );
}

/** Stands over a blank editor. */
function Invitation({ file, editing: { editor } }: { file: TwinFile; editing: Editing }) {
  const { twin, part = 'step' } = file;
  const ported = editor.loaders.cpu.loaded.value?.p5;
  const offer = (label: string, text: () => string) => (
    <Button
      label={label}
      onClick={() => editor.autosave.edit(withText(editor.autosave.draft.peek().code, file, text()))}
    />
  );
  return (
    <div class="invitation">
      <p>Type or paste {twin === 'cpu' ? 'a p5 sketch or a loop' : 'a shader'} here, or</p>
      {twin === 'cpu' && offer('Start from a small p5 sketch', () => STARTERS.p5)}
      {ported && part === 'shader'
        ? offer('Start a shader for this sketch', () => shaderForP5(ported))
        : offer(`Start from a small ${twin === 'cpu' ? 'loop' : 'shader'}`, () =>
            file.buffer && file.buffer !== 'grid' ? STARTERS.shader : STARTERS[part],
          )}
    </div>
  );
}
