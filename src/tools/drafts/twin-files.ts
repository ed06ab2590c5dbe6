// What each twin of a draft is, and the files that it is edited in.
import { wordsOf } from '../../glsl/preprocessor/tokens.ts';
import { tokensOf } from '../../javascript/parse.ts';
import { tryToRead } from '../../javascript/script.ts';
import type { ProjectFiles } from '../../sides/p5/project/code.ts';
import { isP5Script } from '../../sides/p5/read/recognise.ts';
import {
  codeOfPasses,
  type DraftProject,
  type EditedCode,
  FILES,
  MAIN_PARTS,
  type Part,
  passesIn,
  passFileName,
  type TwinId,
} from './draft.ts';

/** What a p5 sketch is called while it is all of its project. */
const SCRIPT = 'sketch.js';

/** Stands before a p5 project's files in messages, since both twins may have a sketch.js. */
export const PREFIXES: Record<TwinId, string> = { cpu: '', gpu: 'GPU/' };

export interface TwinFile {
  twin: TwinId;
  /** Missing for a buffer's shader, and for the rest of a p5 project. */
  part?: Part;
  buffer?: string;
  name: string;
  /** What messages call it. */
  path: string;
  isP5: boolean;
}

/** Nothing but comments. */
export const isBlank = (text: string): boolean => wordsOf(text).length === 0;

const mentions = (text: string, name: string): boolean => tokensOf(text).some((token) => token.text === name);

/** A loop that was ported from p5 may still have its `setup`, which nothing calls. Its `pixel` is called from outside. */
function isPortedLoop(text: string): boolean {
  const pixel = mentions(text, 'pixel') && tryToRead(text, FILES.cpu)?.variables.get('pixel');
  return pixel ? !pixel.references.some((use) => use.isRead()) : false;
}

/** A shader may have a `draw` of its own, but makes no canvas. */
export const isP5Text = (text: string, twin: TwinId): boolean =>
  isP5Script(text) && (twin === 'cpu' ? !isPortedLoop(text) : mentions(text, 'createCanvas'));

/** All of a twin's p5 project. Missing for a loop or a shader. */
export function projectOf(code: EditedCode, twin: TwinId): DraftProject | undefined {
  const text = code[MAIN_PARTS[twin]];
  const rest = code[`${twin}Project`];
  if (!rest && !isP5Text(text, twin)) return undefined;
  const { main = SCRIPT, texts = {}, binaries = {} } = rest ?? {};
  return { main, texts: { [main]: text, ...texts }, binaries };
}

/** The other way round. */
export function codeOfProject(
  { texts: all, binaries }: ProjectFiles,
  main: string,
  twin: TwinId,
): Partial<EditedCode> {
  const { [main]: text, ...texts } = all;
  const isAlone = Object.keys({ ...texts, ...binaries }).length === 0 && isP5Text(text, twin);
  return { [MAIN_PARTS[twin]]: text, ...(!isAlone && { [`${twin}Project`]: { main, texts, binaries } }) };
}

/** The main one comes first. Each of `buffers` has a shader, written or not. */
export function filesOf(code: EditedCode, twin: TwinId, buffers: readonly string[] = []): TwinFile[] {
  const project = projectOf(code, twin);
  if (!project) {
    const file = (name: string) => ({ twin, name, path: name, isP5: false });
    const passes = twin === 'gpu' ? new Set([...Object.keys(passesIn(code)), ...buffers]) : [];
    const part = MAIN_PARTS[twin];
    return [
      { ...file(FILES[part]), part },
      ...[...passes].map((buffer) => ({ ...file(passFileName(buffer)), buffer })),
    ];
  }
  const { main, texts } = project;
  const others = Object.keys(texts).filter((name) => name !== main);
  return [main, ...others].map((name) => ({
    twin,
    part: name === main ? MAIN_PARTS[twin] : undefined,
    name,
    path: PREFIXES[twin] + name,
    isP5: true,
  }));
}

export const textIn = (code: EditedCode, { twin, part, buffer, name }: TwinFile): string =>
  (part ? code[part] : buffer ? passesIn(code)[buffer] : code[`${twin}Project`]?.texts[name]) ?? '';

/** The edit that gives a file this text. */
export function withText(
  code: EditedCode,
  { twin, part, buffer, name }: TwinFile,
  text: string,
): Partial<EditedCode> {
  if (part) return { [part]: text };
  if (buffer) return codeOfPasses({ ...passesIn(code), [buffer]: text });
  const project = code[`${twin}Project`];
  return project ? { [`${twin}Project`]: { ...project, texts: { ...project.texts, [name]: text } } } : {};
}

/** All that can be typed on one side, as one text. */
export function wholeTextOf(code: EditedCode, twin: TwinId): string {
  const own = twin === 'cpu' ? code.cpu : code.shader + Object.values(passesIn(code)).join('\0');
  return own + Object.values(code[`${twin}Project`]?.texts ?? {}).join('\0');
}
