// JavaScript reads a name that `u` does not have as undefined, without a word.
import type { AnyNode } from 'acorn';
import { type Finding, nearestName } from '../../common/problem.ts';
import { lineOf } from '../../javascript/parse.ts';
import { readScript } from '../../javascript/script.ts';
import { functionsIn, nameOf, nodesIn } from '../../javascript/tree.ts';
import { FILES } from './draft.ts';
import { isSimulation } from './whole-sketch.ts';

/** The line on which a loop first reads each name of `u`. */
export function readsIn(text: string): Map<string, number> {
  const script = readScript(text, FILES.cpu);
  const { program, variableOf } = script;
  // Of several with one name, the outermost comes last.
  const functions = new Map(functionsIn(program).map(({ name, node }) => [name, node]));
  const reads = new Map<string, number>();
  const note = (node: AnyNode, name = nameOf(node)) =>
    name && !reads.has(name) && reads.set(name, lineOf(node));
  const noteKeys = (pattern: AnyNode) => {
    for (const part of pattern.type === 'ObjectPattern' ? pattern.properties : []) note(part);
  };

  const followed = new Set<AnyNode>();
  const follow = (name: string | undefined, place: number): void => {
    const { params, body } = (name && functions.get(name)) || {};
    const u = params?.[place];
    if (!u || !body || followed.has(u)) return;
    followed.add(u);
    noteKeys(u);
    const isU = (node?: AnyNode | null) =>
      node?.type === 'Identifier' && variableOf.get(node) === variableOf.get(u);
    for (const node of u.type === 'Identifier' ? nodesIn(body) : []) {
      if (node.type === 'MemberExpression' && isU(node.object) && !node.computed) note(node.property);
      if (node.type === 'VariableDeclarator' && isU(node.init)) noteKeys(node.id);
      if (node.type === 'CallExpression' && node.callee.type === 'Identifier')
        follow(node.callee.name, node.arguments.findIndex(isU));
    }
  };
  // A default export that is a function stands for `pixel`.
  for (const name of ['pixel', 'default']) follow(name, 2);
  follow('prepare', 0);
  for (const name of ['grid', 'step'])
    if (!script.variables.has(name) || isSimulation(script)) follow(name, 0);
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
