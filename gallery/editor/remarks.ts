import type { Finding } from '../../src/common/problem.ts';
import { FILES, type Part } from '../../src/tools/drafts/draft.ts';
import { habitsIn, hintFor } from '../../src/tools/drafts/hints.ts';
import { misreadAmong } from '../../src/tools/drafts/misread.ts';
import { misspeltIn } from '../../src/tools/drafts/misspelt.ts';
import type { Editing } from './editing.ts';
import { type EditorModel, twinOf } from './editor-model.ts';

/** Something said about a part's code. */
export interface Remark {
  kind: 'error' | 'held' | 'hint';
  message: string;
  line?: number;
}

/** Which editor a finding belongs under. An error in an included file goes to the picture's shader. */
const partOf = ({ file }: Finding, otherwise: Part): Part =>
  (Object.keys(FILES) as Part[]).find((part) => FILES[part] === file) ?? otherwise;

/** A part's error, if it has one, and then the hints. */
export function remarksOn(part: Part, { editor, model, pictureHints }: Editing): Remark[] {
  const side = twinOf(part);
  const { problem, held } = editor.loaders[side];
  const text = editor.autosave.draft.value.code[part] ?? '';
  const frame = model.frame.value;
  const isHere = (finding: Finding | undefined, otherwise: Part): finding is Finding =>
    finding !== undefined && finding.kind !== 'unported' && partOf(finding, otherwise) === part;

  const own = [problem.value, held.value, model.renderer[`${side}Problem`].value];
  const late = frame.problem.value;
  const error =
    own.find((each) => isHere(each, side === 'cpu' ? 'cpu' : 'shader')) ??
    (isHere(late, 'cpu') ? late : undefined);
  const line = error?.file === FILES[part] ? error.line : undefined;

  const diagnosed = part === 'step' || editor.readOnly ? [] : frame.findings.value;
  const habits = habitsIn(side, FILES[part], text);
  // A name from p5, or from the other twin, is not misspelt.
  const mayBeMisspelt = error && line && !habits.some((habit) => habit.line === line);
  const hints: ({ message?: string; line?: number } | undefined)[] = [
    error && {
      message:
        hintFor(error, text.split('\n')[(line ?? 0) - 1]) ??
        (mayBeMisspelt ? misspeltIn(text, error) : undefined),
      line,
    },
    ...habits,
    ...(part === 'cpu' ? misreadBy(editor, text) : []),
    part === 'step' ? undefined : pictureHints[side].value,
    ...(part === 'cpu' ? diagnosed : []).map((finding) => ({ message: hintFor(finding) })),
  ];
  const remarks = hints.flatMap((hint): Remark | [] =>
    hint?.message ? { kind: 'hint', message: hint.message, line: hint.line } : [],
  );
  if (!error) return remarks;
  return [
    { kind: error.kind === 'held' ? 'held' : 'error', message: reasonOf(error, part), line },
    ...remarks,
  ];
}

/** What `u` has is known once the loop has loaded, and any shader too, since its uniforms add to it. */
function misreadBy({ loaders: { cpu, gpu }, sketch }: EditorModel, text: string): Finding[] {
  const loop = cpu.loaded.value;
  const lacksShader = !gpu.loaded.value && (gpu.problem.value ?? gpu.held.value);
  if (loop?.text !== text || !loop.inputs || lacksShader) return [];
  const { params, hasGrid } = sketch.value.info;
  const later = ['mouseIsPressed', ...(hasGrid ? ['grid', 'generation'] : [])];
  return misreadAmong(loop.reads, [...new Set([...Object.keys(params), ...loop.inputs, ...later])]);
}

/** Without the place, where that is this part. */
const reasonOf = ({ file, message }: Finding, part: Part): string =>
  file === FILES[part] ? message.slice(message.indexOf(': ') + 2) : message;
