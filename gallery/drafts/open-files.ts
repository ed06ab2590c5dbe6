import { messageOf, Problem } from '../../src/common/problem.ts';
import { namesEntryPoint } from '../../src/glsl/passes/declared-names.ts';
import { wordsOf } from '../../src/glsl/preprocessor/tokens.ts';
import { codeOfPasses, type Draft, LONGEST_TITLE, passesIn, sameCode } from '../../src/tools/drafts/draft.ts';
import { type Dropped, type Placed, readDropped, titleOf } from '../../src/tools/drafts/dropped.ts';
import type { Filed } from '../../src/tools/drafts/file.ts';
import { isP5Text } from '../../src/tools/drafts/twin-files.ts';
import { draftHref, route, sketchHref } from '../common/route.ts';
import { untilLoaded } from '../shell/loading.tsx';
import { nextOnShow, onShow } from '../sketch/model/on-show.ts';
import { keepLargeFiles } from '../storage/project-files.ts';
import { linkHref } from '../storage/share.ts';
import { listDrafts, newKey, putBack } from '../storage/store.ts';
import { addToWall, type WallPicture, wall } from '../storage/wall.ts';
import { showReceipt } from './receipt.tsx';

export const p5Reader = () => import('../../src/tools/drafts/dropped-p5.ts');

export function openPasted(text: string): void {
  const isShader = namesEntryPoint(text);
  if (isP5Text(text, isShader ? 'gpu' : 'cpu')) openFiles([new File([text], 'Pasted sketch.js')]);
  else if (isShader) openFiles([new File([text], 'Pasted shader.frag')]);
}

/**
 * One picture opens its sketch, and several make a wall, which then takes every later one.
 * A picture that has no sketch in it goes to the sketch that it came with, or else to the one on show.
 * Drafts and code are added to the drafts, and overwrite none. `entries` tell which of the files are folders.
 */
export async function openFiles(files: File[], entries: (FileSystemEntry | null)[] = []): Promise<void> {
  const refused: string[] = [];
  const pictures: WallPicture[] = [];
  const drafts: Filed[] = [];
  const photos: File[] = [];
  /** Files of one name are one sketch's twins. */
  const twins = new Map<string, Draft>();

  const passes: (Dropped & { kind: 'pass' })[] = [];

  const take = async (file: File, dropped: Dropped) => {
    if (dropped.kind === 'drafts') {
      drafts.push(...dropped.drafts);
      refused.push(...dropped.faults.map((fault) => `${file.name}: ${fault}`));
    } else if (dropped.kind === 'photo') photos.push(file);
    else if (dropped.kind === 'picture') {
      const { id, query, code, alone, author } = dropped;
      const title = author ? `${id} by ${author}`.slice(0, LONGEST_TITLE) : titleOf(file.name);
      const href = code ? await hrefOf({ title, code, query, alone }) : sketchHref(id, query);
      pictures.push({ name: author ?? title, href, file });
    } else if (dropped.kind === 'pass') passes.push(dropped);
    else {
      const { title, part, text } = dropped;
      const known = twins.get(title);
      const draft = known && !known.code[part] ? known : { title, code: { cpu: '', shader: '' }, query: '' };
      if (draft !== known) drafts.push({ draft });
      Object.assign(draft.code, { [part]: text });
      twins.set(title, draft);
    }
  };
  const refuse = (file: File, error: unknown) => {
    const isNamed = error instanceof Problem && error.finding.file === file.name;
    refused.push(isNamed ? error.message : `${file.name}: ${messageOf(error)}`);
  };

  let placed: Placed[] = [];
  for (const [at, file] of files.entries())
    await placedIn(file, entries[at]).then(
      (found) => placed.push(...found),
      (error) => refuse(file, error),
    );
  if (placed.some(({ path }) => /\.(js|html|zip)$/i.test(path))) {
    const found = await (await p5Reader()).projectsAmong(placed);
    drafts.push(...found.drafts.map((draft) => ({ draft })));
    refused.push(...found.faults);
    photos.push(...found.unnamed);
    placed = found.rest;
  }
  for (const { file } of placed) {
    try {
      await take(
        file,
        await readDropped(
          file,
          placed.map(({ file }) => file.name),
        ),
      );
    } catch (error) {
      refuse(file, error);
    }
  }

  for (const { title, buffer, text } of passes) {
    const { code } = twins.get(title) ?? {};
    if (code) Object.assign(code, codeOfPasses({ ...passesIn(code), [buffer]: text }));
  }

  // By itself, a vertex shader opens to be told that it cannot run.
  for (const { code } of twins.values()) code.shader ||= code.vertex ?? '';
  // Beside one sketch's code, a picture from Diptych is a picture like any other.
  if (drafts.length === 1 && [...twins.values()].some(readsPicture))
    photos.push(...pictures.splice(0).map(({ file }) => file));

  const { keys, added } = await addDrafts(drafts);
  for (const { draft } of drafts)
    if (draft.pictures)
      refused.push(...(await (await import('../storage/pictures.ts')).keepCarried(draft.pictures)));
  if (photos.length > 0 && keys.length === 0) await untilLoaded();
  const [before, shown] = [location.hash, onShow.peek()];
  const hasWall = wall.value.length > 0 || route.value.page === 'wall';
  if (pictures.length > (hasWall ? 0 : 1)) {
    addToWall(pictures);
    location.hash = '#/wall';
  } else if (pictures.length === 1) location.hash = pictures[0].href;
  else if (keys.length > 0) location.hash = keys.length === 1 ? draftHref(keys[0]) : '#/';

  const isNewCode = added === 1 && [...twins.values()].some(readsPicture);
  if (photos.length > 0 || isNewCode) {
    const takesThem = pictures.length === 0 && keys.length <= 1;
    const settings = !takesThem
      ? undefined
      : keys.length === 0 || (shown && location.hash === before)
        ? shown
        : await nextOnShow();
    refused.push(...(await (await import('./photos.ts')).offerPhotos(photos, settings, isNewCode)));
  }
  // A draft that opens speaks for itself.
  const isShown = keys.length === 1 && pictures.length === 0 && refused.length === 0;
  showReceipt({ refused, added: isShown ? 0 : added, known: isShown ? 0 : keys.length - added });
}

const readsPicture = ({ code }: Draft): boolean =>
  Object.keys(passesIn(code)).length === 0 && wordsOf(code.shader).includes('sampler2D');

async function placedIn(file: File, entry?: FileSystemEntry | null): Promise<Placed[]> {
  if (!entry?.isDirectory && !file.webkitRelativePath) return [{ path: file.name, file }];
  return (await import('./folders.ts')).fromFolder(file, entry);
}

/** A project that is too large for a link becomes a draft. */
async function hrefOf(draft: Draft): Promise<string> {
  try {
    return linkHref(draft);
  } catch {
    return draftHref((await addDrafts([{ draft }])).keys[0]);
  }
}

/** Gives the key of each different draft. One that is there already is not added again. */
async function addDrafts(drafts: Filed[]): Promise<{ keys: string[]; added: number }> {
  for (const { draft } of drafts) await keepLargeFiles(draft);
  const known = listDrafts().flatMap(({ key, draft }) => (draft ? [{ key, draft }] : []));
  const [before, now] = [known.length, Date.now()];
  const keys = drafts.map((filed, index) => {
    const { query, code, alone } = filed.draft;
    const isSame = ({ draft }: Filed) =>
      draft.query === query && draft.alone === alone && sameCode(draft.code, code);
    const same = known.find(isSame);
    if (same) return same.key;
    const key = newKey();
    // Drafts without dates keep their order.
    putBack(key, { ...filed, savedAt: filed.savedAt ?? now - index });
    known.push({ key, draft: filed.draft });
    return key;
  });
  return { keys: [...new Set(keys)], added: known.length - before };
}
