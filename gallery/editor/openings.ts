// What each of the editor's addresses opens.
import { Problem } from '../../src/common/problem.ts';
import { UNTITLED } from '../../src/tools/drafts/draft.ts';
import { forkOf } from '../../src/tools/drafts/fork.ts';
import { unpackDraft } from '../../src/tools/drafts/share-link.ts';
import { STARTERS } from '../../src/tools/drafts/starters.ts';
import { entries, loadSketch } from '../common/catalogue.ts';
import { readStored } from '../storage/store.ts';
import type { Opening } from './editor-model.ts';

const NEW = {
  p5: { cpu: STARTERS.p5, shader: '' },
  loop: { cpu: STARTERS.cpu, shader: '' },
  shader: { cpu: '', shader: STARTERS.shader },
};

export const OPENINGS: Record<string, (id: string, query: string) => Opening | Promise<Opening>> = {
  new(id, query) {
    const form = id === 'p5' || id === 'shader' ? id : 'loop';
    return { start: { title: UNTITLED, code: NEW[form], query }, form };
  },

  async fork(id, query) {
    const entry = entries.value.find((each) => each.id === id);
    if (!entry) throw new Problem('usage', `There is no sketch "${id}".`);
    return { start: forkOf(await loadSketch(entry), query) };
  },

  link(word, query) {
    const start = unpackDraft(word);
    return { start: { ...start, query: query || start.query } };
  },

  draft(key) {
    const { draft, problem } = readStored(key) ?? {};
    if (draft) return { start: draft, draftKey: key };
    throw new Problem(
      'file',
      problem ?? 'This browser has no such draft. To send one to another, use Share, and not the address.',
    );
  },
};
