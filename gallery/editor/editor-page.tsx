// The page on which a draft is edited. Another page, such as an exercise's, imports it on demand and renders:
//
//   <EditorPage key={id} start={{ title, code: { cpu, shader }, query: '' }} draftKey={`exercise/${id}`}
//     readOnly="cpu" title="…" panel={(editing) => <MyPanel editing={editing} />} />
//
// - A key with a slash is stored like any draft, but not listed in the index.
// - `editing.workbench.sketch` is a signal of the current twins, and `editing.model.runtime.engine` paints them in
//   the sandbox. They are the last that loaded: `workbench.problem` says if the text is newer, `sketch.code` is their
//   text, and `sketch.withheld` names a side that has nothing to run. An edit to the loop aborts the engine's work.
// - `editing.workbench.edit({ shader })` replaces code, as typing would.
// - `loadLoop`, `readShaders` and `sketchOf` in src/tools/drafts/load.ts make twins of any other text.
import '../styles/sketch.css';
import '../styles/viewer.css';
import '../styles/controls.css';
import '../styles/code.css';
import '../styles/editor.css';
import { effect } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Page } from '../shell/page.tsx';
import { Actions } from '../sketch/views/actions.tsx';
import { Controls } from '../sketch/views/controls.tsx';
import { Inspector } from '../sketch/views/inspector.tsx';
import { Notices } from '../sketch/views/notices.tsx';
import { Panels } from '../sketch/views/panels.tsx';
import { Stages } from '../sketch/views/stages.tsx';
import { Transport } from '../sketch/views/transport.tsx';
import { VerdictBar } from '../sketch/views/verdict-bar.tsx';
import { Viewer } from '../sketch/views/viewer.tsx';
import { type Editing, show } from './follow.ts';
import { Saved, StoreNotice, Unused } from './saved.tsx';
import { Share } from './share.tsx';
import { Twin } from './twin.tsx';
import { type Opening, Workbench } from './workbench.ts';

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
    const workbench = new Workbench(props);
    const { key, draft } = workbench.autosave;
    const stopHearing = effect(() => props.onPlace?.(key.value, draft.value.query));
    let shown: Editing | undefined;
    let isOpen = true;
    workbench.opened.then(() => {
      shown = isOpen ? show(workbench) : undefined;
      setEditing(shown);
    });
    return () => {
      isOpen = false;
      stopHearing();
      shown?.close();
      workbench.close();
    };
  }, []);

  if (editing) return <Editor {...props} editing={editing} />;
  return (
    <Page title={props.title ?? props.start.title}>
      <p class="loading" role="status">
        Opening the editor
      </p>
    </Page>
  );
}

function Editor({ editing, title, panel, grade }: EditorPageProps & { editing: Editing }) {
  const { workbench, model, canvases } = editing;
  const sketch = workbench.sketch.value;
  const actions = (
    <>
      <Saved editing={editing} />
      <Share editing={editing} />
      <Actions model={model} sketch={sketch} />
    </>
  );
  return (
    <Page title={title ?? sketch.info.title} actions={actions}>
      <Notices model={model}>
        <StoreNotice editing={editing} />
      </Notices>
      <div class="workspace editing">
        <Viewer model={model} canvases={canvases} />
        {panel?.(editing)}
        <div class="under">
          <VerdictBar model={model} />
          <Transport model={model} />
        </div>
        <div class="twins">
          <Twin side="cpu" editing={editing} grade={grade} />
          <Twin side="gpu" editing={editing} grade={grade} />
        </div>
        <div class="side">
          <Inspector model={model} />
          <Unused editing={editing} />
          <Controls model={model} />
        </div>
        <div class="story">
          <Stages model={model} canvases={canvases} />
        </div>
      </div>
      <Panels model={model} sketch={sketch} />
    </Page>
  );
}
