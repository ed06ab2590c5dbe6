// Plain JavaScript is enough, in the editor and on disk: its imports and its default export are put in here.
import type { AnyNode } from 'acorn';
import type { Variable } from 'eslint-scope';
import MagicString from 'magic-string';
import { Problem } from '../../common/problem.ts';
import { replace } from '../../javascript/link.ts';
import { readScript, type Script } from '../../javascript/script.ts';
import { nameOf, nodesIn } from '../../javascript/tree.ts';
import { FILES, UNTITLED } from './draft.ts';

/** What a plain script may declare at its top level. */
const MEMBERS = ['title', 'summary', 'still', 'params', 'presets', 'stages', 'prepare', 'pixel'];
const SIMULATION = ['grid', 'step'];
const BUFFERS = ['buffers', 'feedback'];
/** What is surely no function. */
const VALUES = ['Literal', 'ArrayExpression', 'ObjectExpression', 'NewExpression', 'BinaryExpression'];

/** A script as a sketch file would have it. Every line keeps its number. */
export function wholeSketch(
  text: string,
  library: readonly string[],
  file = FILES.cpu,
  title = UNTITLED,
): string {
  const script = readScript(text, file);
  const { code, program, variables, globals } = script;
  const whole = new MagicString(code);
  const main = program.body.find((node) => node.type === 'ExportDefaultDeclaration');
  const hasDefault = main !== undefined || program.body.some(exportsAsDefault);
  const members = [
    ...MEMBERS,
    ...(statesSize(script) ? ['size'] : []),
    ...(isSimulation(script) ? SIMULATION : []),
    ...(hasBuffers(script) ? BUFFERS : []),
  ].filter((name) => variables.has(name));

  // A default export that is a function, as a reference has, stands for `pixel`.
  const pixel = main && 'params' in main.declaration ? main.declaration : undefined;
  if (main && pixel) {
    const name = pixel.type === 'FunctionDeclaration' ? pixel.id?.name : undefined;
    replace(whole, main.start, pixel.start, name ? '' : 'const pixel = ');
    if (!name) replace(whole, pixel.end - 1, main.end, `${code[pixel.end - 1]};`);
    if (name !== 'pixel') members.push(name ? `pixel: ${name}` : 'pixel');
  } else if (!hasDefault && !variables.has('pixel')) {
    const message =
      "There is no function pixel(x, y, u), which returns the colour of one pixel, nor a p5 sketch's setup().";
    throw new Problem('sketch', message, { file });
  }
  if (!hasDefault || pixel) {
    if (!variables.has('title')) members.unshift(`title: ${JSON.stringify(title)}`);
    whole.append(`\nexport default { ${members.join(', ')} };`);
  }

  const missing = library.filter((name) => globals.has(name));
  if (missing.length > 0) whole.append(`\nimport { ${missing.join(', ')} } from 'diptych';`);
  return String(whole) === code ? text : `${whole}\n`;
}

const exportsAsDefault = (node: AnyNode): boolean =>
  node.type === 'ExportNamedDeclaration' &&
  node.specifiers.some(({ exported }) => nameOf(exported) === 'default');

/** `size` is an everyday name too. It is the picture's if it is a text such as '800x600' that the script never reads. */
function statesSize({ variables }: Script): boolean {
  const size = variables.get('size');
  if (!size || size.references.some((use) => use.isRead())) return false;
  return /^\d+x\d+$/.test(Reflect.get(size.defs[0].node, 'init')?.value);
}

/** A script that reads its own `buffers` means something else by the word. */
const hasBuffers = ({ variables }: Script): boolean =>
  variables.get('buffers')?.references.every((use) => !use.isRead()) ?? false;

/**
 * `grid` and `step` are everyday names. They are a simulation's if both may be functions, and the script shows
 * two of three signs: a `steps` parameter, a read of `u.grid`, and no use of `step` by the script itself.
 */
export function isSimulation({ program, variables }: Script): boolean {
  const [grid, step] = SIMULATION.map((name) => variables.get(name));
  if (!grid || !step) return false;
  const isRuledOut = ({ defs: [{ type, node, parent }] }: Variable) =>
    type === 'ImportBinding'
      ? parent.source.value === 'diptych'
      : VALUES.includes(Reflect.get(node, 'init')?.type);
  if ([grid, step].some(isRuledOut)) return false;
  const keys = nodesIn(program).flatMap((node) => {
    if (node.type === 'MemberExpression') return nameOf(node);
    return 'properties' in node ? node.properties.map(nameOf) : [];
  });
  const signs = [keys.includes('steps'), keys.includes('grid'), !step.references.some((use) => use.isRead())];
  return signs.filter(Boolean).length >= 2;
}
