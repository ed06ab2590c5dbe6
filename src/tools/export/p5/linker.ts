// Turns modules into plain scripts that share one global scope with p5, and hold of the library only what is used.
import type { AnyNode } from 'acorn';
import { type Binding, exportOf, inLibrary, type Module } from './modules.ts';
import { printStatement, readStatement, type Statement } from './statement.ts';
import { variablesIn } from './syntax.ts';

export interface Linked {
  /** The code of the last module, which is the sketch. */
  own: string;
  /** That of its neighbours, and what they all use of the library. */
  library: string;
  /** What each of the wanted exports is now called. */
  names: Record<string, string>;
}

/** `taken` are the global names that the scripts must leave alone. */
export function link(modules: Module[], wanted: string[], taken: ReadonlySet<string>): Linked {
  const entry = modules[modules.length - 1];
  const roots = wanted.flatMap((name) => exportOf({ module: entry, name }) ?? []);
  const statements = keptStatements(modules, roots);
  const nameFor = chooseNames(statements, taken);
  const print = (isOwn: boolean) =>
    statements
      .filter(({ module }) => (module === entry) === isOwn)
      .map((statement, index, all) => {
        const gap = all[index - 1]?.module === statement.module ? '' : '\n';
        return gap + printStatement(statement, nameFor);
      })
      .join('');
  const names = Object.fromEntries(wanted.map((name, index) => [name, nameFor(roots[index])]));
  return { own: print(true), library: print(false), names };
}

function keptStatements(modules: Module[], roots: Binding[]): Statement[] {
  const used = new Map<AnyNode, Statement>();
  const add = (module: Module, node?: AnyNode) => {
    if (node && !used.has(node)) used.set(node, readStatement(module, node));
  };
  // Any statement of the user's may matter to any other. The sketch's default export only describes it.
  const description = modules[modules.length - 1].declarations.get('default');
  for (const module of modules.filter(({ path }) => !inLibrary(path)))
    for (const node of module.program.body) if (node !== description && !onlyLinks(node)) add(module, node);
  for (const { module, name } of roots) add(module, module.declarations.get(name));
  // The map grows while it is read.
  for (const { uses } of used.values()) {
    for (const { module, name } of uses) {
      add(module, module.declarations.get(name));
      // The library fills a table by a statement that names it.
      for (const node of module.program.body)
        if (!node.type.endsWith('Declaration') && variablesIn(node).has(name)) add(module, node);
    }
  }
  return modules.flatMap(({ program }) => program.body.flatMap((node) => used.get(node) ?? []));
}

/** An import, or an export that declares nothing. */
const onlyLinks = (node: AnyNode): boolean =>
  'source' in node && !('declaration' in node && node.declaration);

function chooseNames(statements: Statement[], reserved: ReadonlySet<string>): (binding: Binding) => string {
  const taken = new Set(reserved);
  const chosen = new Map<string, string>();
  const keyOf = ({ module, name }: Binding) => `${module.path}\n${name}`;

  // A variable cannot take a name that some local has where it is used.
  const hidden = new Map<string, Set<string>>();
  for (const { module, node, uses } of statements) {
    const locals = [...variablesIn(node)].filter((name) => isLocal(name, module));
    for (const key of new Set(uses.map(keyOf)))
      hidden.set(key, new Set([...(hidden.get(key) ?? []), ...locals]));
  }

  // The sketch comes last and chooses first.
  for (const { module, node } of statements.toReversed()) {
    for (const [name, declaration] of module.declarations) {
      if (declaration !== node) continue;
      const key = keyOf({ module, name });
      const isFree = (candidate: string) => !taken.has(candidate) && !hidden.get(key)?.has(candidate);
      const mine = /^[A-Z\d_]+$/.test(name) ? `MY_${name}` : `my${name[0].toUpperCase()}${name.slice(1)}`;
      let choice = name !== 'default' && isFree(name) ? name : mine;
      for (let count = 2; !isFree(choice); count++) choice = mine + count;
      taken.add(choice);
      chosen.set(key, choice);
    }
  }
  return (binding) => chosen.get(keyOf(binding)) ?? binding.name;
}

const isLocal = (name: string, module: Module): boolean =>
  !module.declarations.has(name) && !module.imports.has(name);
