// What each of the editor's addresses opens.
import { fromBase64 } from '../../src/common/base64.ts';
import { Problem } from '../../src/common/problem.ts';
import { picturesIn } from '../../src/core/sketch/params.ts';
import { formatLink, parseLink } from '../../src/core/state/query.ts';
import { VIEW_PARAMS } from '../../src/core/state/view.ts';
import { UNTITLED } from '../../src/tools/drafts/draft.ts';
import { forkOf } from '../../src/tools/drafts/fork.ts';
import { unpackDraft } from '../../src/tools/drafts/share-link.ts';
import { STARTERS } from '../../src/tools/drafts/starters.ts';
import { entries, loadSketch, type Sketch } from '../common/catalogue.ts';
import { keepLargeFiles, withLargeFiles } from '../storage/project-files.ts';
import { readStored } from '../storage/store.ts';
import type { Opening } from './editor-model.ts';

const NEW = {
  p5: { cpu: STARTERS.p5, shader: '' },
  loop: { cpu: STARTERS.cpu, shader: '' },
  shader: { cpu: '', shader: STARTERS.shader },
};

/** A draft has no settings file, so its own settings take in what that says, and the browser keeps its pictures. */
async function queryForCode({ info, settings }: Sketch, query: string): Promise<string> {
  if (!settings) return query;
  const { state, view } = parseLink(info, VIEW_PARAMS, query);
  const values = { ...state.values };
  for (const [param, name] of Object.entries(picturesIn(info.params, values))) {
    if (!Object.hasOwn(settings.pictures, name)) continue;
    const { keepPicture } = await import('../storage/pictures.ts');
    values[param] = (await keepPicture(new File([fromBase64(settings.pictures[name])], name))).name;
  }
  return formatLink({ ...info, ...info.asWritten }, VIEW_PARAMS, { state: { ...state, values }, view });
}

export const OPENINGS: Record<string, (id: string, query: string) => Opening | Promise<Opening>> = {
  new(id, query) {
    const form = id === 'p5' || id === 'shader' ? id : 'loop';
    return { start: { title: UNTITLED, code: NEW[form], query }, form };
  },

  async fork(id, query) {
    const entry = entries.value.find((each) => each.id === id);
    if (!entry) throw new Problem('usage', `There is no sketch "${id}".`);
    const sketch = await loadSketch(entry);
    return { start: await keepLargeFiles(forkOf(sketch, await queryForCode(sketch, query))) };
  },

  async link(word, query) {
    const { pictures, ...start } = unpackDraft(word);
    if (pictures) await (await import('../storage/pictures.ts')).keepCarried(pictures);
    return { start: await keepLargeFiles({ ...start, query: query || start.query }) };
  },

  async draft(key) {
    const { draft, problem } = readStored(key) ?? {};
    if (draft) return { start: await withLargeFiles(draft), draftKey: key };
    throw new Problem(
      'file',
      problem ?? 'This browser has no such draft. To send one to another, use Share, and not the address.',
    );
  },
};
