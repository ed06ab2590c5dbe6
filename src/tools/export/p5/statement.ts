// One top-level statement: what it uses, and how it reads as part of a plain script.
import type { AnyNode } from 'acorn';
import MagicString from 'magic-string';
import { Problem } from '../../../common/problem.ts';
import { cutOut } from '../text.ts';
import { type Binding, bindingOf, exportOf, inLibrary, type Module } from './modules.ts';
import { isVariable, nameOf, outsideFunctions, walk } from './syntax.ts';

/**
 * A place that names a top-level variable. A local of the same name counts too: it is then renamed
 * along with it, which changes no meaning and needs no scopes.
 */
interface Use extends Binding {
  node: AnyNode;
  isShorthand: boolean;
}

export interface Statement {
  module: Module;
  node: AnyNode;
  uses: Use[];
  stageCalls: { node: AnyNode; standsAlone: boolean }[];
}

export function readStatement(module: Module, node: AnyNode): Statement {
  const statement: Statement = { module, node, uses: [], stageCalls: [] };
  const shorthands = new Set<number>();
  const refuse = (what: string) =>
    new Problem('export', `The p5 version cannot ${what}`, { file: module.path });
  if (outsideFunctions(node).some((child) => child.type === 'AwaitExpression' || Reflect.get(child, 'await')))
    throw refuse('use await outside a function, since its scripts are not modules.');
  walk(node, (child, parent) => {
    if (child.type === 'ImportExpression' || (child.type === 'MetaProperty' && child.meta.name === 'import'))
      throw refuse('use import() or import.meta, since its scripts are not modules.');
    if (isStageCall(module, child)) {
      statement.stageCalls.push({ node: child, standsAlone: parent?.type === 'BlockStatement' });
      return false;
    }
    if (child.type === 'Property' && child.shorthand) shorthands.add(child.start);
    const binding =
      child.type !== 'Identifier' || isVariable(child, parent) ? meaningOf(module, child) : undefined;
    if (!binding) return true;
    if (binding.name === '*') {
      const name = module.code.slice(child.start, child.end);
      throw refuse(`pass the module "${name}" around. Import what you use by name.`);
    }
    statement.uses.push({ ...binding, node: child, isShorthand: shorthands.has(child.start) });
    return false;
  });
  return statement;
}

function meaningOf(module: Module, node: AnyNode): Binding | undefined {
  if (node.type === 'Identifier') return bindingOf(module, node.name);
  if (node.type !== 'MemberExpression' || node.computed) return undefined;
  const owner = meaningOf(module, node.object);
  return owner?.name === '*' ? exportOf({ ...owner, name: nameOf(node.property) }) : undefined;
}

/** A statement that does nothing but mark stages. */
function isStageCall(module: Module, node: AnyNode): boolean {
  if (node.type === 'IfStatement') {
    const { test, consequent, alternate } = node;
    const branches = [consequent, alternate ?? []]
      .flat()
      .flatMap((branch) => (branch.type === 'BlockStatement' ? branch.body : [branch]));
    return branches.length > 0 && branches.every((branch) => isStageCall(module, branch)) && !assigns(test);
  }
  if (node.type !== 'ExpressionStatement' || node.expression.type !== 'CallExpression') return false;
  const callee = meaningOf(module, node.expression.callee);
  return callee?.name === 'stage' && inLibrary(callee.module.path) && !assigns(node);
}

function assigns(node: AnyNode): boolean {
  let found = false;
  walk(node, ({ type }) => {
    found ||= type === 'AssignmentExpression' || type === 'UpdateExpression';
  });
  return found;
}

/** The statement with its comments, without `export` and stage calls, and with the names that `nameFor` gives. */
export function printStatement(statement: Statement, nameFor: (binding: Binding) => string): string {
  const { module, node, uses, stageCalls } = statement;
  const { code } = module;
  const text = new MagicString(code);
  for (const use of uses) {
    const old = code.slice(use.node.start, use.node.end);
    const name = nameFor(use);
    if (name !== old) text.update(use.node.start, use.node.end, use.isShorthand ? `${old}: ${name}` : name);
  }
  for (const { node: call, standsAlone } of stageCalls) {
    // In code without semicolons, the call's own may be what keeps the next line from joining the last.
    const isNeeded = /^\s*[[(`]/.test(code.slice(call.end, call.end + 200));
    if (isNeeded) text.update(call.start, call.end, ';');
    else if (standsAlone) text.remove(...cutOut(code, call.start, call.end));
    else text.update(call.start, call.end, '{}');
  }
  if ('declaration' in node && node.declaration) {
    const isUnnamed = module.declarations.get('default') === node;
    const keywords = /^export\s+(default\b\s*)?/.exec(code.slice(node.start))?.[0] ?? '';
    const head = isUnnamed ? `const ${nameFor({ module, name: 'default' })} = ` : '';
    text.update(node.start, node.start + keywords.length, head);
  }
  const remark = /^[ \t]*\/\/.*/.exec(code.slice(node.end))?.[0] ?? '';
  // What comes to stand before it may end without a semicolon.
  if (/[[(`/+-]/.test(code[node.start])) text.appendRight(node.start, ';');
  return commentsAbove(statement) + text.slice(node.start, node.end) + remark;
}

/** With the blank line above them, if there is one. A doc comment that stands apart belonged to a type. */
function commentsAbove({ module: { code, program }, node }: Statement): string {
  const previous = program.body.findLast(({ end }) => end <= node.start);
  const gap = code.slice(previous?.end ?? 0, node.start);
  const above = previous ? gap.replace(/^[ \t]*\/\/.*/, '') : `\n\n${gap}`;
  return above.replace(/\/\*\*((?!\*\/)[\s\S])*\*\/\s*\n\s*\n/g, '').replace(/^[ \t]*\n?/, '\n');
}
