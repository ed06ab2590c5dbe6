import bundle from 'virtual:diptych/library-bundle';
import type { Rewrite } from '../../src/core/script.ts';
import type { SourceFile } from '../../src/tools/catalogue/catalogue.ts';
import { relinkOf } from '../../src/tools/drafts/module.ts';

/** A published loop is linked again as a draft's is. It is the site's own, so it needs no guard. */
export const relink = ({ name, text }: SourceFile, rewrite: Rewrite): Promise<string> =>
  relinkOf({ file: name, text }, bundle, '')(rewrite);
