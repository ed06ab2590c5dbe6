// The page on which a draft is edited. An exercise's page is this one with a panel.
import '../styles/sketch.css';
import '../styles/viewer.css';
import '../styles/controls.css';
import '../styles/code.css';
import '../styles/editor.css';
import { effect } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Loading } from '../shell/loading.tsx';
import { Page } from '../shell/page.tsx';
import { SaveMenu } from '../sketch/views/actions.tsx';
import { Controls } from '../sketch/views/controls.tsx';
import { Inspector } from '../sketch/views/inspector.tsx';
import { Notices } from '../sketch/views/notices.tsx';
import { Panels } from '../sketch/views/panels.tsx';
import { Stages } from '../sketch/views/stages.tsx';
import { Transport } from '../sketch/views/transport.tsx';
import { VerdictBar } from '../sketch/views/verdict-bar.tsx';
import { Viewer } from '../sketch/views/viewer.tsx';
import { type Editing, startEditing } from './editing.ts';
import { EditorModel, type Opening } from './editor-model.ts';
import { Saved, StoreNotice, Unused } from './saved.tsx';
import { Share } from './share.tsx';
import { Twin } from './twin.tsx';

/** `start`, `draftKey` and `readOnly` are read once. */
export interface EditorPageProps extends Opening {
  /** In place of the sketch's own. */
  title?: string;
  /** Stands after the pictures and before the verdict. Its styles give it a place in the grid. */
  panel?(editing: Editing): ComponentChildren;
  /** Stands at the head of the code that can be edited. */
  grade?: ComponentChildren;
  /** Hears how to open the draft again: by its key, or until it has one by the same address with its settings. */
  onPlace?(key: string | undefined, query: string): void;
}

export function EditorPage(props: EditorPageProps) {
  const [editing, setEditing] = useState<Editing>();
  useLayoutEffect(() => {
    scrollTo(0, 0);
    const editor = new EditorModel(props);
    const { key, draft } = editor.autosave;
    const stopHearing = effect(() => props.onPlace?.(key.value, draft.value.query));
    let shown: Editing | undefined;
    let isOpen = true;
    editor.opened.then(() => {
      shown = isOpen ? startEditing(editor) : undefined;
      setEditing(shown);
    });
    return () => {
      isOpen = false;
      stopHearing();
      shown?.model.close();
      editor.close();
    };
  }, []);

  if (editing) return <Editor {...props} editing={editing} />;
  return (
    <Page title={props.title ?? props.start.title}>
      <Loading words="Opening the editor" />
    </Page>
  );
}

function Editor({ editing, title, panel, grade, form }: EditorPageProps & { editing: Editing }) {
  const { editor, model } = editing;
  const sketch = editor.sketch.value;
  const actions = (
    <>
      <Saved {...editing} />
      <Share {...editing} />
      <SaveMenu model={model} />
    </>
  );
  return (
    <Page title={title ?? sketch.info.title} actions={actions}>
      <Notices model={model}>
        <StoreNotice {...editing} />
      </Notices>
      <div class="workspace editing">
        <Viewer model={model} />
        {panel?.(editing)}
        <div class="under">
          <VerdictBar model={model} />
          <Transport model={model} />
        </div>
        <div class="twins">
          <Twin side="cpu" editing={editing} grade={grade} form={form} />
          <Twin side="gpu" editing={editing} grade={grade} />
        </div>
        <div class="side">
          <Inspector model={model} />
          <Unused model={model} />
          <Controls model={model} />
        </div>
        <div class="story">
          <Stages model={model} />
        </div>
      </div>
      <Panels model={model} />
    </Page>
  );
}
