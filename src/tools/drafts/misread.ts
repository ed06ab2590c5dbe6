// JavaScript reads a name that `u` does not have as undefined, without a word.
import type { AnyNode, Function as FunctionNode } from 'acorn';
import { type Finding, nearestName } from '../../common/problem.ts';
import { lineAt } from '../../glsl/source/source.ts';
import { declaredBy, nameOf, walk } from '../export/p5/syntax.ts';
import { FILES } from './draft.ts';
import { parseCpu } from './whole-sketch.ts';

/** Which argument is `u`. A default export that is a function stands for `pixel`. */
const PLACES = { pixel: 2, default: 2, prepare: 0, grid: 0, step: 0 };

/** The line on which a loop first reads each name of `u`. */
export function readsIn(text: string): Map<string, number> {
  const { code, program } = parseCpu(text);
  const functions = new Map<string, FunctionNode>();
  walk(program, (node, parent) => {
    if (!('params' in node)) return true;
    if (parent?.type === 'ExportDefaultDeclaration') functions.set('default', node);
    const name = parent && 'key' in parent ? parent.key : parent && 'init' in parent ? parent : node;
    functions.set(declaredBy(name)[0], node);
    return false;
  });

  const reads = new Map<string, number>();
  const note = (key: AnyNode) => reads.has(nameOf(key)) || reads.set(nameOf(key), lineAt(code, key.start));
  const noteKeys = (pattern: AnyNode) => {
    for (const part of pattern.type === 'ObjectPattern' ? pattern.properties : [])
      if (part.type === 'Property' && !part.computed) note(part.key);
  };

  const followed = new Set<AnyNode>();
  const follow = (name: string, place: number): void => {
    const { params, body } = functions.get(name) ?? {};
    const u = params?.[place];
    if (!u || !body || followed.has(u)) return;
    followed.add(u);
    noteKeys(u);
    if (u.type !== 'Identifier') return;
    const isU = (node?: AnyNode | null) => node?.type === 'Identifier' && node.name === u.name;
    walk(body, (node) => {
      if (node.type === 'MemberExpression' && isU(node.object) && !node.computed) note(node.property);
      if (node.type === 'VariableDeclarator' && isU(node.init)) noteKeys(node.id);
      if (node.type === 'CallExpression') follow(nameOf(node.callee), node.arguments.findIndex(isU));
      // Below a declaration of the same name, it is another variable.
      const own = 'params' in node ? node.params : node.type === 'BlockStatement' ? node.body : [];
      return !own.flatMap(declaredBy).includes(u.name);
    });
  };
  for (const [name, place] of Object.entries(PLACES)) follow(name, place);
  return reads;
}

/** A hint for each of a loop's `reads` that is not among the names that `u` has. */
export function misreadAmong(reads: ReadonlyMap<string, number>, names: readonly string[]): Finding[] {
  return [...reads]
    .filter(([name]) => !names.includes(name))
    .map(([name, line]) => {
      const nearest = nearestName(name, names);
      const advice = nearest ? `Did you mean u.${nearest}?` : `u has ${names.join(', ')}.`;
      return { kind: 'hint', message: `There is no u.${name}. ${advice}`, file: FILES.cpu, line };
    });
}
