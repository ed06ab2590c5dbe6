import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { Annotation, Compartment, EditorState, type Text, Transaction } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cure } from '../../src/common/problem.ts';
import { passFileOf } from '../../src/core/sketch/info.ts';
import { codeOf, findWords } from '../../src/glsl/preprocessor/tokens.ts';
import { lineOf, tokensOf } from '../../src/javascript/parse.ts';
import type { Part } from '../../src/tools/drafts/draft.ts';
import { type TwinFile, textIn, withText } from '../../src/tools/drafts/twin-files.ts';
import { declarationsIn } from '../code/listing.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import type { Editing } from './editing.ts';
import type { EditorModel } from './editor-model.ts';
import { languageOf } from './languages.ts';
import { type Remark, remarksOn } from './remarks.ts';

/** Half-typed code is always wrong, so an error waits this long before it is shown. */
const PATIENCE_MS = 400;

const NAMES: Partial<Record<Part, string>> = {
  cpu: "The loop's code",
  shader: "The shader's code",
};

/** Marks a change that came from the draft, and need not go back to it. */
const fromDraft = Annotation.define<true>();

/** What follows from the kind of file. Typing can make a p5 sketch of a loop, and its history must last. */
const ofKind = new Compartment();

interface CodeEditorProps {
  file: TwinFile;
  editing: Editing;
  /** Shows another file of the same twin. */
  onOpen(file: TwinFile): void;
}

/** One file of a draft in CodeMirror, with its error and hints below it. */
export function CodeEditor({ file, editing, onOpen }: CodeEditorProps) {
  const { editor } = editing;
  const text = textIn(editor.autosave.draft.value.code, file);
  const holder = useRef<HTMLDivElement>(null);
  const [view] = useState(() => viewOf(file, editor, text));

  useLayoutEffect(() => {
    holder.current?.append(view.dom);
    // A sketch's loop comes after many lines of parameters.
    const [start, end] = (file.part === 'cpu' && !file.isP5 && declarationsIn(text)) || [0, 0];
    const { from } = view.state.doc.line(end + 1);
    if (end > start) view.dispatch({ effects: EditorView.scrollIntoView(from, { y: 'start' }) });
    // In an exercise, the work is below the declarations.
    const main = editor.readOnly && workIn(text, file);
    if (main)
      view.requestMeasure({
        read: () => view.lineBlockAt(view.state.doc.line(main).from).top,
        write: (top) => view.scrollDOM.scrollTo({ top }),
      });
    return () => view.destroy();
  }, [view]);

  useLayoutEffect(
    () => view.dispatch({ effects: ofKind.reconfigure(kindOf(file, editor)) }),
    [view, file.path],
  );

  useLayoutEffect(() => {
    const [shown, wanted] = [view.state.doc, view.state.toText(text)];
    if (shown.eq(wanted)) return;
    // Undo is for what was done in this tab.
    const { fromOtherTab } = editor.autosave;
    const isOwn = !fromOtherTab || textIn(fromOtherTab, file) !== text;
    view.dispatch({
      changes: changeBetween(String(shown), String(wanted)),
      annotations: [fromDraft.of(true), Transaction.addToHistory.of(isOwn)],
    });
  }, [view, text]);

  const remarks = useSettled(remarksOn(file, editing), text);
  useLayoutEffect(() => {
    const diagnostics = remarks.flatMap((remark) => diagnosticOf(remark, view.state.doc));
    view.dispatch(setDiagnostics(view.state, diagnostics));
    // They take their room from the editor, and must not cover the line that is being typed.
    if (view.hasFocus && remarks.length > 0) view.dispatch({ scrollIntoView: true });
  }, [view, remarks]);

  const goTo = (line: number) => {
    const { doc } = view.state;
    view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
    view.focus();
  };
  const apply = ({ line, before, after }: Cure) => {
    const { from, to, text } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    if (text.trim() === before.trim()) view.dispatch({ changes: { from, to, insert: after.trimEnd() } });
    goTo(line);
  };
  return (
    <>
      <div ref={holder} class="code-editor" />
      <div class="remarks" role="status">
        {remarks.map(({ kind, message, line, elsewhere, cure }) => (
          <p key={message} data-kind={kind}>
            <Icon name={kind === 'hint' ? 'unsure' : 'warning'} />
            <span>
              {elsewhere && (
                <button type="button" class="line-link" onClick={() => onOpen(elsewhere)}>
                  {[elsewhere.name, line].filter(Boolean).join(', line ')}
                </button>
              )}
              {line && !elsewhere && (
                <button type="button" class="line-link" onClick={() => goTo(line)}>
                  Line {line}
                </button>
              )}{' '}
              {message}
              {cure && (
                <span class="cure">
                  The whole picture matches with <code>{cure.after.trim()}</code>
                </span>
              )}
            </span>
            {cure && <Button label="Change it" onClick={() => apply(cure)} />}
            {kind === 'held' && <Button label="Run again" onClick={() => editor.loaders[file.twin].run()} />}
          </p>
        ))}
      </div>
    </>
  );
}

/** The line of a shader's `main`, or of a p5 sketch's `draw`. */
function workIn(text: string, { isP5 }: TwinFile): number | undefined {
  if (!isP5) return findWords(codeOf(text), 'void', 'main')?.line;
  const draw = tokensOf(text).find((token) => token.text === 'draw');
  return draw && lineOf(draw);
}

/** Only the stretch that differs, so that the cursor stays with the text around it. */
function changeBetween(before: string, after: string) {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/** Remarks go at once, but come only when the text has been still for a moment. */
function useSettled(remarks: Remark[], text: string): Remark[] {
  const [settled, setSettled] = useState<Remark[]>([]);
  useEffect(() => {
    const timer = setTimeout(setSettled, remarks.length > 0 ? PATIENCE_MS : 0, remarks);
    return () => clearTimeout(timer);
  }, [JSON.stringify(remarks), text]);
  return settled;
}

function diagnosticOf({ kind, message, line, elsewhere }: Remark, doc: Text): Diagnostic[] {
  if (!line || elsewhere) return [];
  const { from, to, text } = doc.line(Math.min(line, doc.lines));
  const indent = Math.max(text.search(/\S/), 0);
  return [{ from: from + indent, to, message, severity: kind === 'hint' ? 'warning' : 'error' }];
}

function kindOf(file: TwinFile, editor: EditorModel) {
  const own = (file.part && NAMES[file.part]) ?? `The ${passFileOf(file.buffer ?? '')} shader's code`;
  const label = file.isP5 ? `The p5 sketch's ${file.path}` : own;
  return [
    languageOf(file, () => editor.sketch.peek()),
    EditorView.contentAttributes.of({ 'aria-label': label, 'data-file': file.path, tabindex: '0' }),
  ];
}

function viewOf(file: TwinFile, { autosave, readOnly }: EditorModel, doc: string): EditorView {
  const extensions = [
    ofKind.of([]),
    [lineNumbers(), highlightActiveLine(), highlightSpecialChars(), bracketMatching()],
    EditorView.lineWrapping,
    [history(), indentOnInput(), closeBrackets(), autocompletion({ icons: false })],
    // Tab otherwise moves on, so that the keyboard is never trapped.
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
    ]),
    EditorState.readOnly.of(readOnly === file.twin),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(fromDraft)))
        autosave.edit(withText(autosave.draft.peek().code, file, String(state.doc)));
    }),
  ];
  return new EditorView({ doc, extensions });
}
