// The scripts that a project's index.html runs.
import { Parser } from 'htmlparser2';
import MagicString from 'magic-string';
import { Problem } from '../../../common/problem.ts';
import { pathOf } from '../project/names.ts';

export const PAGE = 'index.html';

/** The scripts that an export adds to a project. */
export const ADDED = { habits: 'diptych-p5v1.js', own: 'diptych.js' };

/** p5 itself, and the add-ons that an export or the web editor puts in every project, used or not. */
export const isP5Itself = (path: string): boolean =>
  Object.values(ADDED).includes(path.replace(/^\//, '')) ||
  /(^|\/)p5(\.(sound|dom))?(-v?[\d.]+|[_.]v?\d+(\.\d+)+)?(\.min)?\.js$|\/p5(\.sound)?(@[\w.^~-]+)?$/i.test(
    path,
  );

/** The least page that runs these scripts. */
export const pageRunning = (scripts: string[]): string =>
  scripts
    .map((name) => `<script src="${name.split('/').map(encodeURIComponent).join('/')}"></script>\n`)
    .join('');

export interface PageScripts {
  /** One that is written in the page has `text`, with blank lines ahead of it so that its own keep their numbers. */
  own: { file: string; text?: string }[];
  libraries: string[];
}

export function scriptsOf(html: string, prefix: string): PageScripts {
  const found: PageScripts = { own: [], libraries: [] };
  const lineAt = (index: number) => html.slice(0, index).split('\n').length;
  const deferred: PageScripts['own'] = [];
  let inline: { file: string; text: string } | undefined;
  const parser: Parser = new Parser({
    onopentag(tag, { src, type = '', defer }) {
      if (tag !== 'script' || !/^(|module|(text|application)\/(java|ecma)script)$/i.test(type)) return;
      const line = lineAt(parser.endIndex);
      const url = src ? new URL(src.trim(), 'file:///') : undefined;
      if (url && isP5Itself(url.pathname)) return;
      if (url?.host) found.libraries.push(url.pathname.split('/').at(-1) || url.host);
      else if (type === 'module') {
        const message = 'A p5 sketch runs here as plain scripts, and this one is a module.';
        throw new Problem('unsupported', message, { file: prefix + PAGE, line });
      } else if (url) (defer === undefined ? found.own : deferred).push({ file: pathOf(url) });
      else {
        inline = { file: PAGE, text: '\n'.repeat(line - 1) };
        found.own.push(inline);
      }
    },
    ontext(text) {
      if (inline) inline.text += text;
    },
    onclosetag() {
      inline = undefined;
    },
  });
  parser.end(html);
  found.own.push(...deferred);
  return found;
}

/** Has a page look within its folder for the scripts that it lists above it. Gives where each is, by where it should go. */
export function withScriptsMovedIn(html: string): { html: string; moved: Map<string, string> } {
  const [edited, moved] = [new MagicString(html), new Map<string, string>()];
  let tag = '';
  const parser: Parser = new Parser({
    onopentagname: (name) => (tag = name),
    onattribute(name, src) {
      if (tag !== 'script' || name !== 'src' || !src.startsWith('../')) return;
      const url = new URL(src, 'file:///');
      if (isP5Itself(url.pathname) || !url.pathname.endsWith('.js')) return;
      const levels = src.split('/').findIndex((part) => part !== '..');
      moved.set(pathOf(url), '../'.repeat(levels) + pathOf(url));
      edited.overwrite(parser.startIndex, parser.endIndex, `src="${url.pathname.slice(1)}"`);
    },
  });
  parser.end(html);
  return { html: String(edited), moved };
}
