import { useSignal } from '@preact/signals';
import { messageOf } from '../../src/common/problem.ts';
import type { Engine } from '../../src/sides/engine.ts';
import { idOf } from '../../src/tools/drafts/draft.ts';
import { audit } from '../../src/tools/exercises/audit.ts';
import type { Exercise } from '../../src/tools/exercises/exercise.ts';
import { packExercise } from '../../src/tools/exercises/share-link.ts';
import template from '../../templates/exercise.md?raw';
import { inSandbox } from '../editor/sandbox.ts';
import { Button } from '../parts/button.tsx';
import { download } from '../parts/download.ts';
import { LinkField } from '../parts/link-field.tsx';
import { Page } from '../shell/page.tsx';
import { revision } from '../storage/entries.ts';
import { textOf, write } from '../storage/store.ts';
import { idOfText, kindNameOf, readExercise } from './course.ts';
import { loadCode } from './load-code.ts';
import { Prose } from './prose.tsx';
import { Unsaved } from './unsaved.tsx';

/** What came of checking one text. */
interface Checked {
  text: string;
  words: string;
  link?: string;
}

/** An exercise's file, kept as it is typed. Each text to start from has a place of its own in the store. */
export function WritePage({ start }: { start?: string }) {
  const key = `writing/${start === undefined ? 'new' : idOfText(start)}`;
  revision.value;
  const text = textOf(key) ?? start ?? template;
  const { exercise, problem } = readExercise({ id: 'exercise', text });
  const last = useSignal<Checked>();
  const checked = last.value?.text === text ? last.value : undefined;

  const check = async () => {
    if (!exercise) return;
    last.value = { text, words: 'Checking…' };
    const result = await checkExercise(exercise, text);
    if (last.value.text === text) last.value = result;
  };
  const save = () => download(new File([text], `${idOf(exercise?.title ?? 'exercise')}.md`));
  return (
    <Page title="Write an exercise">
      <div class="writing">
        <textarea
          aria-label="The exercise, in Markdown"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={({ currentTarget }) => write(key, currentTarget.value)}
        />
        <div class="feedback">
          <p>
            Write both twins. The loop may be a p5 sketch. In the learner's twin, start a line with{' '}
            <code>-</code> if only the starter has it, and with <code>+</code> if only the solution does. The{' '}
            <code>kind</code> is <code>to-shader</code>, <code>to-loop</code>, <code>differ</code> or{' '}
            <code>remix</code>.
          </p>
          <div class="chips">
            <Button icon="link" label="Check it and make a link" disabled={!exercise} onClick={check} />
            <Button icon="save" label="Download" onClick={save} />
          </div>
          <Unsaved what="This text" />
          <p class="outcome" role="status" data-passes={checked?.link !== undefined}>
            {problem ?? checked?.words ?? 'Not checked yet. The text is kept in this browser as you type.'}
          </p>
          {checked?.link && (
            <div class="link-row">
              <LinkField link={checked.link} />
              <a class="button" href={checked.link}>
                Try it
              </a>
            </div>
          )}
          {exercise && (
            <section class="brief" aria-label="Preview">
              <h2>
                {exercise.title} <span>{kindNameOf(exercise)}</span>
              </h2>
              <Prose text={`${exercise.summary}\n\n${exercise.task}`} />
            </section>
          )}
        </div>
      </div>
    </Page>
  );
}

/** Its code runs only when someone asks, and only in a sandbox. */
async function checkExercise(exercise: Exercise, text: string): Promise<Checked> {
  const check = (engine: Engine) => audit(engine, exercise, (code) => loadCode(engine, code));
  const fault = await inSandbox(check).catch(messageOf);
  if (fault) return { text, words: fault };
  const found = exercise.puzzle ? 'The solution passes, and the starter does not.' : 'The twins agree.';
  const link = new URL(`#/exercise-link/${packExercise(text)}`, location.href).href;
  return { text, link, words: `${found} This link carries the whole exercise.` };
}
