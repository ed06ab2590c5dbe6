// A stranger's script and the library as one module, which only a sandboxed worker will run.
import type { ImportDeclaration } from 'acorn';
import { strFromU8, strToU8 } from 'fflate';
import { messageOf, Problem } from '../../common/problem.ts';
import { lineAt } from '../../glsl/source/source.ts';
import { nameOf } from '../export/p5/syntax.ts';
import { FILES } from './draft.ts';
import type { LibraryBundle } from './library-bundle.ts';
import { parseCpu } from './whole-sketch.ts';

/** Should a module ever be handed to one of the page's own workers, it stops before the stranger's first line. */
const GUARD = `if (self.origin !== 'null') throw new Error('Edited code runs only in the sandbox.');`;

/** `stage` is the one export that changes after it is imported. */
const LIBRARY = `const $library = { ...$diptych.library, stage: (name, a, b, c) => $diptych.library.stage(name, a, b, c) };`;

const headOf = ({ library }: LibraryBundle): string => `${GUARD}${library}\n${LIBRARY}\n`;

/** Gives a URL for `Twins.module`. */
export function moduleOf(text: string, bundle: LibraryBundle): string {
  const { code, program } = parseCpu(text);
  const imports: string[] = [];
  let [body, end, hasDefault] = ['', 0, false];
  const replace = (from: number, to: number, by: string) => {
    body += code.slice(end, from) + by + code.slice(from, to).replace(/[^\n]/g, '');
    end = to;
  };

  for (const node of program.body) {
    const fail = (message: string) =>
      new Problem('compile', message, { file: FILES.cpu, line: lineAt(code, node.start) });
    if ('source' in node && node.source) {
      if (node.type !== 'ImportDeclaration' || node.source.value !== 'diptych')
        throw fail(`Code in the page can import from "diptych" alone, not from ${node.source.raw}.`);
      imports.push(...bindingsOf(node, bundle, fail));
      replace(node.start, node.end, ';');
    } else if (node.type === 'ExportDefaultDeclaration') {
      const [keywords] = /^export\s+default/.exec(code.slice(node.start)) ?? [''];
      replace(node.start, node.start + keywords.length, 'const $default =');
      hasDefault = true;
    }
  }
  if (!hasDefault) throw new Problem('compile', 'The file has no default export.', { file: FILES.cpu });

  const tail = `\nexport default $diptych.hostOf($default);\n//# sourceURL=${FILES.cpu}`;
  const whole = headOf(bundle) + imports.join('') + body + code.slice(end) + tail;
  return `data:text/javascript;base64,${btoa(strFromU8(strToU8(whole), true))}`;
}

function bindingsOf(
  node: ImportDeclaration,
  bundle: LibraryBundle,
  fail: (message: string) => Problem,
): string[] {
  return node.specifiers.map((item) => {
    if (item.type === 'ImportNamespaceSpecifier') return `const ${item.local.name} = $library;`;
    const name = item.type === 'ImportSpecifier' ? nameOf(item.imported) : 'default';
    if (!bundle.words.cpu.some((word) => word.name === name)) throw fail(`The library has no "${name}".`);
    return `const ${item.local.name} = $library.${name};`;
  });
}

/** Points an error out of a module at the innermost line of the script that it came through. */
export function locateInModule(error: unknown, bundle: LibraryBundle): unknown {
  if (error instanceof Problem || error instanceof DOMException) return error;
  const hidden = headOf(bundle).split('\n').length - 1;
  const line = String((error as Error | undefined)?.stack)
    .split('\n')
    .filter((frame) => !frame.includes('blob:'))
    .map((frame) => Number(/:(\d{1,9}):\d{1,9}\)?$/.exec(frame)?.[1]) - hidden)
    .find((number) => number > 0);
  return new Problem('reference', messageOf(error), { file: FILES.cpu, line }, error);
}
