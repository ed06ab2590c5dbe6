// What each of the editor's addresses opens.
import kit from 'virtual:diptych/draft-kit';
import { UNTITLED } from '../../src/draft/draft.ts';
import { forkOf } from '../../src/draft/fork.ts';
import { unpackDraft } from '../../src/draft/link.ts';
import { STARTERS } from '../../src/draft/starters.ts';
import { Problem } from '../../src/problem.ts';
import { entries, loadSketch } from '../catalogue.ts';
import type { Opening } from '../editor/workbench.ts';
import { readStored } from './store.ts';

export const OPENINGS: Record<string, (id: string, query: string) => Opening | Promise<Opening>> = {
  new(side, query) {
    const code = side === 'shader' ? { cpu: '', shader: STARTERS.shader } : { cpu: STARTERS.cpu, shader: '' };
    return { start: { title: UNTITLED, code, query } };
  },

  async fork(id, query) {
    const entry = entries.value.find((each) => each.id === id);
    if (!entry) throw new Problem('usage', `There is no sketch "${id}".`);
    return { start: forkOf(await loadSketch(entry), query, kit) };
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
