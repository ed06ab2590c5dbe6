import '../styles/export.css';
import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { messageOf } from '../../src/common/problem.ts';
import type { FormatName } from '../../src/tools/export/formats.ts';
import { exportFile, type PageExport } from '../../src/tools/export/in-page.ts';
import { Button } from '../parts/button.tsx';
import { CopyButton } from '../parts/copy-button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { download } from '../parts/download.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { FieldRow } from './field-row.tsx';
import { type Answers, fieldsOf, formats, readFields } from './form.ts';

/** What is exported: any pair, in one state. */
export interface Subject
  extends Pick<PageExport, 'pair' | 'state' | 'sketchTexts' | 'code' | 'alone' | 'author'> {
  hasGpu: boolean;
}

interface ExportDialogProps {
  runtime: Pick<Runtime, 'engine' | 'scheduler'>;
  subject: Subject;
  onClose(): void;
}

type Outcome =
  | { is: 'running'; share?: number }
  | { is: 'stopped' }
  | { is: 'refused'; message: string }
  /** `text` is the file's, where it is meant to be pasted. */
  | { is: 'saved'; file: File; notes: string[]; text?: string };

export function ExportDialog({ runtime: { engine, scheduler }, subject, onClose }: ExportDialogProps) {
  const chosen = useSignal<FormatName>('png');
  const answersByFormat = useSignal<Partial<Record<FormatName, Answers>>>({});
  const outcome = useSignal<Outcome | undefined>(undefined);
  const run = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => run.current?.abort(), []);

  const name = chosen.value;
  const { pair, state } = subject;
  const answers = answersByFormat.value[name] ?? {};
  const fields = fieldsOf(name, subject, answers);
  const isRunning = outcome.value?.is === 'running';

  const start = async () => {
    run.current = new AbortController();
    const { signal } = run.current;
    const tell = (news: Outcome) => {
      if (!signal.aborted) outcome.value = news;
    };
    tell({ is: 'running' });
    try {
      const onProgress = (share: number) => tell({ is: 'running', share });
      const job = { ...subject, ...readFields(fields, answers, state), engine, signal, onProgress };
      const { file, notes } = await scheduler.busy(() => exportFile(name, job));
      const text = name === 'shadertoy' ? await file.text() : undefined;
      signal.throwIfAborted();
      download(file);
      tell({ is: 'saved', file, notes, text });
    } catch (error) {
      tell({ is: 'refused', message: messageOf(error) });
    }
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    // The field in which Enter was pressed is about to be disabled.
    event.submitter?.focus();
    if (!isRunning) return start();
    run.current?.abort();
    outcome.value = { is: 'stopped' };
  };

  return (
    <Dialog title={`Export ${pair.info.title}`} onClose={onClose}>
      <form class="export" onSubmit={submit}>
        <fieldset class="formats" aria-label="Format" disabled={isRunning}>
          {(Object.keys(formats) as FormatName[]).map((each) => (
            <label key={each}>
              <input
                type="radio"
                name="format"
                checked={each === name}
                autofocus={each === name}
                onChange={() => {
                  chosen.value = each;
                  outcome.value = undefined;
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
                onChange={(value) => {
                  answersByFormat.value = {
                    ...answersByFormat.value,
                    [name]: { ...answers, [field.name]: value },
                  };
                }}
              />
            ))}
          </fieldset>
          <div class="export-outcome" role="status">
            {outcome.value && <Report outcome={outcome.value} label={formats[name].label} />}
          </div>
          <div class="export-run">
            {outcome.value?.is === 'running' && <progress aria-label="Export" value={outcome.value.share} />}
            {outcome.value?.is === 'saved' && outcome.value.text && (
              <CopyButton text={outcome.value.text} label="Copy the shader" />
            )}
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

function Report({ outcome, label }: { outcome: Outcome; label: string }) {
  switch (outcome.is) {
    case 'running':
      return null;
    case 'stopped':
      return <p>Stopped. Nothing was saved.</p>;
    case 'refused':
      return (
        <p class="refused">
          <strong>Not exported: {label}.</strong> {outcome.message}
        </p>
      );
    case 'saved':
      return (
        <p>
          <strong>Saved {outcome.file.name}</strong> ({formatBytes(outcome.file.size)}).{' '}
          {outcome.notes.join(' ')}
        </p>
      );
  }
}
