// Gives a sketch's module a loop over a row of pixels that has `pixel`, and what that calls, inlined.
import type { AnyNode, Function as FunctionNode } from 'acorn';
import { analyse, type Script } from '../../javascript/analyse.ts';
import { codeAt, urlOf } from '../../javascript/data-url.ts';
import { Inliner } from '../../javascript/inline/inliner.ts';
import { functionsIn, nameOf } from '../../javascript/tree.ts';

/** In nodes. A second copy of a longer `pixel` costs more to compile than it saves. */
const LARGEST_PEELED = 1800;

export const inlinedModule = (url: string): string => urlOf(withInlinedRows(codeAt(url)));

/** `code` ends by exporting its host. It stays as it is, for stages and errors, and the rows come after it. */
export function withInlinedRows(code: string): string {
  try {
    return [code, ...rowsFor(analyse(code, 'module.js'))].join('\n');
  } catch (error) {
    // An engine may run what is too new for the parser, or too deep.
    if (error instanceof SyntaxError || error instanceof RangeError) return code;
    throw error;
  }
}

function rowsFor(script: Script): string[] {
  const { code } = script;
  const host = exportedBy(script.program.body.at(-1));
  const inliner = new Inliner(script);
  const rows = functionsIn(script.program).flatMap(({ name, node }) => {
    // Only running the module tells which function is the sketch's, so its host picks a row by that function's text.
    const text = code.slice(node.start, node.end);
    const row = name === 'pixel' && code.indexOf(text) === code.lastIndexOf(text) && rowOf(node, inliner);
    return row ? `[${JSON.stringify(text)},${row}]` : [];
  });
  return host && rows.length > 0 ? [...inliner.copies, `${host}.adopt([${rows}]);`] : [];
}

function exportedBy(last?: AnyNode): string | undefined {
  if (last?.type === 'ExportDefaultDeclaration') return nameOf(last.declaration);
  return last?.type === 'ExportNamedDeclaration' ? nameOf(last.specifiers[0]?.local) : undefined;
}

/** An `InlinedRow`. Each `return` stores its own colour, so that V8 need never allocate one. */
function rowOf(pixel: FunctionNode, inliner: Inliner): string | undefined {
  const $ = inliner.prefix;
  const store = (colour: string) => `${$}store(${colour},${$}out,(${$}start+${$}column)*4);`;
  const call = inliner.inline(pixel, [`${$}x`, `${$}y`, `${$}u`], store);
  if (!call) return undefined;
  const each = `{const ${$}x=${$}left+(${$}column+0.5)*${$}spacing;${call.body}}`;
  // V8 moves nothing out of a long loop, but it does reuse what a first pixel ahead of the loop has read and worked out.
  const first = call.size <= LARGEST_PEELED ? `${each}${$}column++;` : '';
  const params = ['store', 'u', 'left', 'y', 'spacing', 'out', 'start', 'width'].map((name) => $ + name);
  return `(${params})=>{${call.variables}let ${$}column=0;${first}for(;${$}column<${$}width;${$}column++)${each}}`;
}
