// Joins modules in one scope. Each keeps its own text, line for line, less its imports and exports.
import type { AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { type Binding, bindingOf, checkImports, exportNames, exportOf, type Module } from './modules.ts';
import { tokensOf } from './parse.ts';
import { declaredIn, nameOf } from './tree.ts';

/** One of the top level. */
export interface Statement {
  module: Module;
  node: AnyNode;
  declares: Binding[];
  /** Every place that names a binding, as `mix` or as `library.mix`. */
  uses: { node: AnyNode; binding: Binding }[];
  /** The names of the variables inside it. */
  locals: Set<string>;
  /** The places of the `a` in `{ a }`. */
  shorthands: Set<number>;
}

export interface Linked {
  nameOf(binding: Binding | undefined): string;
  /** A module's code, which may be edited further by position. */
  textOf(module: Module): MagicString;
  /** Declares each module that is passed around whole. It may stand anywhere ahead of the rest. */
  namespaces: string;
}

/** An import, or an export that declares nothing. */
const onlyLinks = (node: AnyNode): boolean => 'source' in node && !Reflect.get(node, 'declaration');

export function statementsOf(module: Module): Statement[] {
  checkImports(module);
  return module.program.body.filter((node) => !onlyLinks(node)).map((node) => readStatement(module, node));
}

function readStatement(module: Module, node: AnyNode): Statement {
  const statement: Statement = {
    module,
    node,
    declares: [],
    uses: [],
    locals: new Set(),
    shorthands: new Set(),
  };
  fullAncestor(node, (part, _, path) => {
    for (const property of 'properties' in part ? part.properties : [])
      if (property.type === 'Property' && property.shorthand) statement.shorthands.add(property.start);
    if (part.type !== 'Identifier') return;
    const binding = bindingOf(module, part);
    if (binding) statement.uses.push(throughNamespaces(binding, path));
    else statement.locals.add(part.name);
    if (binding && declaredIn(module, [part]).length > 0) statement.declares.push(binding);
  });
  const main = node.type === 'ExportDefaultDeclaration' && exportOf(module, 'default');
  if (main && main.name === 'default') statement.declares.push(main);
  return statement;
}

function throughNamespaces(binding: Binding, path: AnyNode[]): Statement['uses'][number] {
  const [parent, node] = [path[path.length - 2], path[path.length - 1]];
  const key = binding.whole && parent.type === 'MemberExpression' && parent.object === node && nameOf(parent);
  const member = key && binding.whole && exportOf(binding.whole, key);
  return member ? throughNamespaces(member, path.slice(0, -1)) : { node, binding };
}

/** `reserved` are names that the code must not declare. */
export function link(statements: Statement[], reserved: Iterable<string>): Linked {
  const names = chooseNames(statements, reserved);
  const nameOf = (binding?: Binding) => String(binding && names.get(binding));
  const texts = new Map<Module, MagicString>();
  const textOf = (module: Module) => {
    if (!texts.has(module)) texts.set(module, withoutLinks(module));
    return texts.get(module) as MagicString;
  };
  for (const statement of statements) rewrite(statement, textOf(statement.module), nameOf);

  const namespaces = [...names].map(([{ whole }, name]) => {
    if (!whole) return '';
    const getter = (key: string) =>
      `get ${JSON.stringify(key)}() { return ${nameOf(exportOf(whole, key))}; }`;
    return `const ${name} = { ${exportNames(whole).map(getter).join(', ')} };`;
  });
  return { nameOf, textOf, namespaces: namespaces.join('') };
}

/** The last module is the user's own, and chooses first. A name that is taken gets `my` before it. */
function chooseNames(statements: Statement[], reserved: Iterable<string>): Map<Binding, string> {
  const modules = new Set(statements.map(({ module }) => module));
  const taken = new Set([...reserved, 'default', ...[...modules].flatMap(({ globals }) => [...globals])]);
  const users = new Map<Binding, { written?: string; locals: Set<string> }[]>();
  for (const { declares } of statements.toReversed()) for (const binding of declares) users.set(binding, []);
  for (const { uses, locals } of statements)
    for (const { node, binding } of uses) {
      if (!users.has(binding)) users.set(binding, []);
      users.get(binding)?.push({ written: node.type === 'Identifier' ? node.name : undefined, locals });
    }

  const names = new Map<Binding, string>();
  for (const [binding, places] of users) {
    // Where the code says another name now, a local might hide the new one.
    const isFree = (choice: string) =>
      !taken.has(choice) && places.every(({ written, locals }) => written === choice || !locals.has(choice));
    const { name } = binding;
    const mine = name === name.toUpperCase() ? `MY_${name}` : `my${name[0].toUpperCase()}${name.slice(1)}`;
    let choice = isFree(name) ? name : mine;
    for (let count = 2; !isFree(choice); count++) choice = mine + count;
    taken.add(choice);
    names.set(binding, choice);
  }
  return names;
}

function withoutLinks({ code, program }: Module): MagicString {
  const text = new MagicString(code);
  for (const { start, end } of program.body.filter(onlyLinks)) replace(text, start, end, ';');
  return text;
}

function rewrite(statement: Statement, text: MagicString, nameOf: Linked['nameOf']): void {
  const { module, node, declares, uses, shorthands } = statement;
  for (const {
    node: { start, end },
    binding,
  } of uses) {
    const [old, name] = [module.code.slice(start, end), nameOf(binding)];
    if (name !== old) replace(text, start, end, shorthands.has(start) ? `${old}: ${name}` : name);
  }
  if (!('declaration' in node && node.declaration)) return;
  const unnamed = declares.find(({ name }) => name === 'default');
  // A bracket round an expression is no part of it.
  const bracket = tokensOf(module.code.slice(node.start, node.declaration.start))[2];
  const end = bracket ? node.start + bracket.start : node.declaration.start;
  replace(text, node.start, end, unnamed ? `const ${nameOf(unnamed)} = ` : '');
  if (unnamed && module.code[node.end - 1] !== ';') text.appendLeft(node.end, ';');
}

/** Leaves every later line where it is. */
export function replace(text: MagicString, start: number, end: number, by: string): void {
  text.update(start, end, by + '\n'.repeat(text.original.slice(start, end).split('\n').length - 1));
}
