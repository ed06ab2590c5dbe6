// What the page saves, as targets: a PNG with a recipe, and a file of drafts. Nothing in them is run here.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { Problem, unknownName } from '../../../common/problem.ts';
import { queryOf } from '../../../core/state/query.ts';
import { type Draft, idOf } from '../../../tools/drafts/draft.ts';
import { FILE_ENDING, MAX_FILE, parseFile } from '../../../tools/drafts/file.ts';
import { readRecipe } from '../../../tools/drafts/recipe.ts';
import { isFile, readText, requireFile } from './read.ts';

/** A sketch and its settings. One without `code` is the sketchbook's, or the catalogue's. */
export interface Stored extends Omit<Draft, 'code'>, Partial<Pick<Draft, 'code'>> {
  file: string;
  id: string;
  author?: string;
  samples?: number;
}

/** `FILE#NAME` is one of a file's drafts. */
function partsOf(target: string): [file: string, name?: string] {
  const [, file, name] = /^(.+\.json)#([^#/\\]*)$/i.exec(target) ?? [];
  return file === undefined || isFile(target) ? [target] : [file, name];
}

const isPicture = (file: string): boolean => /\.png$/i.test(file);

/** A browser numbers a second download, as in `fog.diptych (1).json`, so the content tells too. */
function holdsDrafts(file: string): boolean {
  if (file.toLowerCase().endsWith(FILE_ENDING)) return true;
  try {
    return /\.json$/i.test(file) && statSync(file).size <= MAX_FILE && 'drafts' in JSON.parse(readText(file));
  } catch {
    return false;
  }
}

export const isStored = (target: string): boolean => isPicture(target) || holdsDrafts(partsOf(target)[0]);

/** A file of several drafts stands for each. If some are damaged it stays too, to be told so. */
export function targetsIn(target: string): string[] {
  try {
    if (partsOf(target).length > 1 || !holdsDrafts(target)) return [target];
    const { drafts, faults } = readDrafts(target);
    if (drafts.size + faults.length === 1) return [target];
    return [...[...drafts.keys()].map((name) => `${target}#${name}`), ...(faults.length > 0 ? [target] : [])];
  } catch {
    return [target];
  }
}

export function readStored(target: string): Stored {
  const [file, name] = partsOf(target);
  requireFile(file);
  try {
    return isPicture(file) ? fromPicture(file) : fromDrafts(file, name);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw new Problem(error.finding.kind, error.reason, { file });
  }
}

function fromPicture(file: string): Stored {
  // A recipe stands ahead of the pixels, which at print sizes would fill the memory.
  const head = Buffer.alloc(Math.min(statSync(file).size, MAX_FILE));
  const handle = openSync(file, 'r');
  readSync(handle, head);
  closeSync(handle);
  const { choices, ...recipe } = readRecipe(head);
  return { ...recipe, file, title: recipe.id, query: queryOf(choices) };
}

function fromDrafts(file: string, wanted?: string): Stored {
  const { drafts, faults } = readDrafts(file);
  const names = [...drafts.keys()];
  if (wanted === undefined && faults.length > 0) throw new Problem('file', faults.join('\n'));
  if (wanted === undefined && names.length > 1) {
    const message = `It holds ${names.length} drafts: ${names.join(', ')}. Name one, as in ${file}#${names[0]}`;
    throw new Problem('usage', message);
  }
  const id = wanted ?? names[0];
  const draft = drafts.get(id);
  if (!draft) throw unknownName('draft', id, names);
  return { ...draft, file, id };
}

/** By their titles as ids. Namesakes are numbered. */
function readDrafts(file: string): { drafts: Map<string, Draft>; faults: string[] } {
  if (statSync(file).size > MAX_FILE)
    throw new Problem('limit', `It is past the limit of ${MAX_FILE / 2 ** 20} MB.`);
  const { drafts: listed, faults } = parseFile(readText(file, { fatal: true }));
  const drafts = new Map<string, Draft>();
  for (const { draft } of listed) {
    let name = idOf(draft.title);
    for (let count = 2; drafts.has(name); count++) name = `${idOf(draft.title)}-${count}`;
    drafts.set(name, draft);
  }
  return { drafts, faults };
}
