import type { Cure, Finding } from '../../src/common/problem.ts';
import { habitsIn, hintFor } from '../../src/tools/drafts/hints.ts';
import { misreadAmong } from '../../src/tools/drafts/misread.ts';
import { misspeltIn } from '../../src/tools/drafts/misspelt.ts';
import { type TwinFile, textIn } from '../../src/tools/drafts/twin-files.ts';
import type { Editing } from './editing.ts';
import type { EditorModel } from './editor-model.ts';

/** Something said about a file's code. */
export interface Remark {
  kind: 'error' | 'held' | 'hint';
  message: string;
  line?: number;
  /** The twin's other file that it is in. */
  elsewhere?: TwinFile;
  cure?: Cure;
}

/** Its twin's error, if there is one, and then the hints. */
export function remarksOn(file: TwinFile, editing: Editing): Remark[] {
  const { editor, model } = editing;
  const { twin } = file;
  const { problem, held } = editor.loaders[twin];
  // An error in an included file goes to the twin that had it.
  const isOwn = (finding: Finding | undefined, otherwise = twin) =>
    finding && finding.kind !== 'unported' && (editor.fileAt(finding)?.twin ?? otherwise) === twin;
  const late = model.frame.value.problem.value;
  const error =
    [problem.value, held.value, model.renderer[`${twin}Problem`].value].find((each) => isOwn(each)) ??
    (isOwn(late, 'cpu') ? late : undefined);
  const place = error && editor.fileAt(error);
  const isHere = place?.path === file.path;

  const hints = file.isP5 ? [] : hintsOn(file, editing, place && !isHere ? undefined : error);
  if (!error) return [...marksOn(file, editing), ...hints];
  const kind = error.kind === 'held' ? 'held' : 'error';
  const message = place
    ? error.message.slice(error.message.indexOf(': ', place.path.length) + 2)
    : error.message;
  return [{ kind, message, line: place && error.line, elsewhere: isHere ? undefined : place }, ...hints];
}

/** The lines that a mismatch has been traced to. In an exercise they are a hint, and must be asked for. */
function marksOn(file: TwinFile, { editor, model }: Editing): Remark[] {
  if (editor.readOnly) return [];
  const lines = textIn(editor.autosave.draft.value.code, file).split('\n');
  // The pictures are a moment behind the typing.
  const stillHas = (line = 0, code?: string) => code !== undefined && lines[line - 1]?.trim() === code.trim();
  return model.frame.value.findings.value.flatMap((finding): Remark | [] => {
    const isReference = file.twin === 'cpu';
    const [path, line, code] = isReference
      ? [finding.referenceFile, finding.referenceLine, finding.referenceCode]
      : [finding.file, finding.line, finding.code];
    const cure = finding.cures?.find((each) => each.file === file.path && stillHas(each.line, each.before));
    if (!cure && !(path === file.path && stillHas(line, code))) return [];
    const message = isReference
      ? `The shader${finding.buffer ? ` of ${finding.buffer}` : ''} parts from this at its line ${finding.line}.`
      : finding.message.split('\n')[0].replace(/\breference\b/g, 'loop');
    return { kind: 'hint', message, line: cure?.line ?? line, cure };
  });
}

/** For a loop or a shader. A p5 sketch is what they lead away from. */
function hintsOn(file: TwinFile, { editor, model, pictureHints }: Editing, error?: Finding): Remark[] {
  const { twin, part, path } = file;
  const text = textIn(editor.autosave.draft.value.code, file);
  const line = error?.file === path ? error.line : undefined;
  const ported = editor.loaders.cpu.loaded.value?.p5;
  // A difference is mended in the port.
  const isPort = part === (ported ? 'shader' : 'cpu') && !editor.readOnly;
  // A shader that compiles has declared all that it calls.
  const habits = twin === 'cpu' || error ? habitsIn(twin, path, text, ported) : [];
  // A name from p5, or from the other twin, is not misspelt.
  const mayBeMisspelt = error && line && !habits.some((habit) => habit.line === line);
  const hints: ({ message?: string; line?: number } | undefined)[] = [
    error && {
      message:
        hintFor(error, text.split('\n')[(line ?? 0) - 1], ported) ??
        (mayBeMisspelt ? misspeltIn(text, error) : undefined),
      line,
    },
    ...habits,
    ...(part === 'cpu' ? misreadBy(editor, text) : []),
    part === 'step' || error ? undefined : pictureHints[twin].value,
    ...(isPort ? model.frame.value.findings.value : []).map((each) => ({
      message: hintFor(each, '', ported),
    })),
  ];
  return hints.flatMap((hint, at): Remark | [] =>
    hint?.message && hints.findIndex((other) => other?.message === hint.message) === at
      ? { kind: 'hint', message: hint.message, line: hint.line }
      : [],
  );
}

/** What `u` has is known once the loop has loaded, and any shader too, since its uniforms add to it. */
function misreadBy({ loaders: { cpu, gpu }, sketch }: EditorModel, text: string): Finding[] {
  const { code, loop } = cpu.loaded.value ?? {};
  const lacksShader = !gpu.loaded.value && (gpu.problem.value ?? gpu.held.value);
  if (code?.cpu !== text || !loop?.inputs || lacksShader) return [];
  const { params, buffers } = sketch.value.info;
  const later = ['mouseIsPressed', ...(buffers?.inLoop ? [...buffers.names, 'generation'] : [])];
  return misreadAmong(loop.reads, [...new Set([...Object.keys(params), ...loop.inputs, ...later])]);
}
