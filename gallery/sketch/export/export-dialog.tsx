import '../../styles/export.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../src/common/problem.ts';
import type { FormatName } from '../../../src/tools/export/formats.ts';
import { exportFile } from '../../../src/tools/export/in-page.ts';
import { Button } from '../../parts/button.tsx';
import { CopyButton } from '../../parts/copy-button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { download } from '../../parts/download.ts';
import type { ModelProps } from '../model/sketch-model.ts';
import { FieldRow } from './field-row.tsx';
import { type Answers, answered, type Field, fieldsOf, formats, formatsOf, readFields } from './form.ts';
import { subjectOf } from './saves.ts';

interface Outcome {
  /** Missing while the export runs. */
  words?: ComponentChildren;
  share?: number;
  /** The file's, where it is meant to be pasted. */
  text?: string;
}

export function ExportDialog({ model, onClose }: ModelProps & { onClose(): void }) {
  const { engine, scheduler } = model.runtime;
  const [subject] = useState(() => subjectOf(model));
  const [name, setName] = useState<FormatName>('png');
  const [answersByFormat, setAnswers] = useState<Partial<Record<FormatName, Answers>>>({});
  const [outcome, setOutcome] = useState<Outcome>();
  const run = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => run.current?.abort(), []);

  const { pair, state } = subject;
  const answers = answersByFormat[name] ?? {};
  const fields = fieldsOf(name, subject, answers);
  const isRunning = outcome !== undefined && !outcome.words;
  const answer = (field: Field, value: string) =>
    setAnswers((all) => ({ ...all, [name]: answered(all[name] ?? {}, field.name, value) }));

  const start = async () => {
    run.current = new AbortController();
    const { signal } = run.current;
    const tell = (news: Outcome) => signal.aborted || setOutcome(news);
    tell({});
    try {
      const onProgress = (share: number) => tell({ share });
      const job = { ...subject, ...readFields(fields, answers, state), engine, signal, onProgress };
      const { file, notes } = await scheduler.busy(() => exportFile(name, job));
      const text = name === 'shadertoy' ? await file.text() : undefined;
      signal.throwIfAborted();
      download(file);
      tell({ words: savedWords(file, notes), text });
    } catch (error) {
      tell({ words: refusedWords(formats[name].label, error) });
    }
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    // The field in which Enter was pressed is about to be disabled.
    event.submitter?.focus();
    if (!isRunning) return start();
    run.current?.abort();
    setOutcome({ words: <p>Stopped. Nothing was saved.</p> });
  };

  return (
    <Dialog title={`Export ${pair.info.title}`} onClose={onClose}>
      <form class="export" onSubmit={submit}>
        <fieldset class="formats" aria-label="Format" disabled={isRunning}>
          {formatsOf(pair).map((each) => (
            <label key={each}>
              <input
                type="radio"
                name="format"
                checked={each === name}
                autofocus={each === name}
                onChange={() => {
                  setName(each);
                  setOutcome(undefined);
                }}
              />
              {formats[each].label}
            </label>
          ))}
        </fieldset>
        <div class="export-settings">
          <p class="about">
            {formats[name].about}.
            {state.stage !== undefined &&
              formats[name].options.includes('stage') &&
              ` It shows the stage “${state.stage}”, as the page does.`}
          </p>
          <fieldset class="fields" aria-label="Settings" disabled={isRunning}>
            {fields.map((field) => (
              <FieldRow
                key={field.name}
                field={field}
                value={answers[field.name] ?? field.usual}
                onChange={(value) => answer(field, value)}
              />
            ))}
          </fieldset>
          <div class="export-outcome" role="status">
            {outcome?.words}
          </div>
          <div class="export-run">
            {isRunning && <progress aria-label="Export" value={outcome.share} />}
            {outcome?.text && <CopyButton text={outcome.text} label="Copy the shader" />}
            <Button
              type="submit"
              class="primary"
              icon={isRunning ? 'pause' : 'save'}
              label={isRunning ? 'Stop' : 'Export'}
            />
          </div>
        </div>
      </form>
    </Dialog>
  );
}

const formatBytes = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

const savedWords = ({ name, size }: File, notes: string[]) => (
  <p>
    <strong>Saved {name}</strong> ({formatBytes(size)}). {notes.join(' ')}
  </p>
);

const refusedWords = (format: string, error: unknown) => (
  <p class="refused">
    <strong>Not exported: {format}.</strong> {messageOf(error)}
  </p>
);
