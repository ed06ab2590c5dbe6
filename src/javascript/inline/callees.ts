// Which functions can be inlined. One in doubt is not: it is then called, as it was written.
import type { AnyNode, Function as FunctionNode } from 'acorn';
import type { Variable } from 'eslint-scope';
import type { Script } from '../script.ts';
import { callsIn, declaredIn, nodesIn } from '../tree.ts';

export interface Callee {
  node: FunctionNode;
  /** Its parameters too. */
  locals: Variable[];
  /** Its calls of other callees. None leads back to it. */
  calls: Map<AnyNode, Callee>;
  /** Those calls, and each `a ? b : c` with any call in it. They become statements. */
  unfolded: AnyNode[];
  /** How many nodes it has by itself, and with its small callees inlined. */
  ownSize: number;
  size: number;
}

/** Beside the work of a larger callee a call costs little, and a copy of it for each call is slow to compile. */
export const SMALL = 1000;

/** These belong to the function that they stand in, or have a scope that its variables would lose. */
const UNMOVABLE = new Set([
  'ArrowFunctionExpression',
  'ClassDeclaration',
  'ClassExpression',
  'ForInStatement',
  'FunctionDeclaration',
  'FunctionExpression',
  'LabeledStatement',
  'MetaProperty',
  'Super',
  'TaggedTemplateExpression',
  'ThisExpression',
  'TryStatement',
]);

/** It keeps the value that it was declared with. */
export const isFixed = ({ defs, references }: Variable): boolean =>
  defs.length === 1 && references.every((use) => use.init || !use.isWrite());

export class Callees {
  readonly #script: Script;
  readonly #known = new Map<FunctionNode, Callee | undefined>();

  constructor(script: Script) {
    this.#script = script;
  }

  /** For a call that is sure to reach one function of the top level. */
  #calledBy(call: AnyNode): Callee | undefined {
    if (call.type !== 'CallExpression' || call.arguments.some(isSpread)) return undefined;
    const variable = this.#script.variableOf.get(call.callee);
    if (variable?.scope.type !== 'module' || !isFixed(variable)) return undefined;
    const [{ node, parent }] = variable.defs as unknown as { node: AnyNode; parent?: AnyNode }[];
    const isPlain = node.type === 'VariableDeclarator' && node.id.type === 'Identifier' && !isVar(parent);
    const value = isPlain ? node.init : node;
    return value && 'params' in value ? this.of(value) : undefined;
  }

  of(node: FunctionNode): Callee | undefined {
    // While it is read it counts as refused, so a call that leads back to it stays a call.
    if (!this.#known.has(node)) this.#known.set(node, undefined).set(node, this.#read(node));
    return this.#known.get(node);
  }

  #read(node: FunctionNode): Callee | undefined {
    const { variableOf, globals } = this.#script;
    const nodes = nodesIn(node as AnyNode).filter((each) => each !== node && each !== node.id);
    const locals = declaredIn(this.#script, nodes);
    const isInReach = (variable?: Variable) =>
      !variable || variable.scope.type === 'module' || locals.includes(variable);
    const isRefused =
      node.async ||
      node.generator ||
      globals.has('eval') ||
      node.params.some(({ type }) => type === 'RestElement') ||
      nodes.some((each) => UNMOVABLE.has(each.type) || isVar(each) || !isInReach(variableOf.get(each))) ||
      this.#misusesVariables(node, nodes);
    if (isRefused) return undefined;

    const callee: Callee = {
      node,
      locals,
      calls: new Map(),
      unfolded: [],
      ownSize: nodes.length,
      size: nodes.length,
    };
    for (const each of nodes) {
      const inner = this.#calledBy(each);
      if (inner) callee.calls.set(each, inner);
      if (inner || (each.type === 'ConditionalExpression' && callsIn(each).length > 0))
        callee.unfolded.push(each);
      if (inner && inner.size <= SMALL) callee.size += inner.size;
    }
    return callee;
  }

  /** Whether it may use a variable before its declaration has run, or assign to a constant. Both must go on throwing. */
  #misusesVariables({ params }: FunctionNode, nodes: AnyNode[]): boolean {
    const isEarly = (declaration: AnyNode, readyAt = declaration.end) =>
      declaredIn(this.#script, nodesIn(declaration)).some(({ references }) =>
        references.some((use) => !use.init && (use.identifier as AnyNode).start < readyAt),
      );
    const isAssigned = (declaration: AnyNode) =>
      !declaredIn(this.#script, nodesIn(declaration)).every(isFixed);
    return [...params, ...nodes].some((node, index) => {
      if (index < params.length || node.type === 'VariableDeclarator') return isEarly(node);
      if (node.type === 'ForOfStatement') return isEarly(node.left, node.right.end);
      if (node.type === 'VariableDeclaration') return node.kind === 'const' && isAssigned(node);
      return (
        node.type === 'SwitchStatement' && node.cases.some(({ consequent }) => consequent.some(declares))
      );
    });
  }
}

export const isSpread = (node: AnyNode | null): boolean => node?.type === 'SpreadElement';

const declares = (node?: AnyNode) => node?.type === 'VariableDeclaration';

/** Or `using`. */
const isVar = (node?: AnyNode): boolean => declares(node) && node.kind !== 'let' && node.kind !== 'const';
