// A script with all that it imports, and what each name that crosses between them stands for.
import type { AnyNode } from 'acorn';
import { Problem } from '../common/problem.ts';
import { lineOf } from './parse.ts';
import { extend, type Script } from './script.ts';
import { nameOf, namesDeclaredBy } from './tree.ts';

/** A top-level variable, a default export that has no name, or a module as a whole. */
export interface Binding {
  name: string;
  owner?: Module;
  /** The module, for the binding of `import * as name`. */
  whole?: Module;
}

/** Modules may import each other, so nothing is looked up until all are loaded. */
type Lookup = () => Binding | undefined;

export interface Module extends Script {
  namespace: Binding;
  /** Those of its own that have been asked for. */
  bindings: Map<string, Binding>;
  imports: Map<string, Lookup>;
  exports: Map<string, Lookup>;
  /** The modules behind `export *`. */
  passedOn: Module[];
}

/** Gives the script that an import at `place` means, or throws a problem that says why there is none. */
export type Resolve = (specifier: string, place: { file: string; line: number }) => Script;

/** In the order in which they run, so the entry is the last. */
export function loadModules(entry: Script, resolve: Resolve): Module[] {
  const started = new Map<string, Module>();
  const ordered: Module[] = [];

  function load(script: Script): Module {
    const { file, program } = script;
    const known = started.get(file);
    if (known) return known;
    const namespace: Binding = { name: 'namespace' };
    const links = { namespace, bindings: new Map(), imports: new Map(), exports: new Map(), passedOn: [] };
    const module: Module = extend(script, links);
    namespace.whole = module;
    started.set(file, module);
    for (const node of program.body) {
      const specifier = 'source' in node ? nameOf(node.source) : undefined;
      if (specifier === undefined) noteExports(module, node);
      else noteImports(module, node, specifier, load(resolve(specifier, { file, line: lineOf(node) })));
    }
    ordered.push(module);
    return module;
  }

  load(entry);
  return ordered;
}

function noteExports(module: Module, node: AnyNode): void {
  if (node.type === 'ExportDefaultDeclaration') {
    const { declaration } = node;
    const named = 'id' in declaration && declaration.type.endsWith('Declaration') && declaration.id;
    module.exports.set('default', () => bindingNamed(module, named ? named.name : 'default'));
  } else if (node.type === 'ExportNamedDeclaration') {
    for (const name of node.declaration ? namesDeclaredBy(node.declaration) : [])
      module.exports.set(name, () => bindingNamed(module, name));
    for (const { local, exported } of node.specifiers)
      module.exports.set(String(nameOf(exported)), () => bindingNamed(module, String(nameOf(local))));
  }
}

function refuse({ file }: Module, at: AnyNode, specifier: string, fault: string): never {
  const owner = specifier.startsWith('.') ? specifier : 'The library';
  throw new Problem('compile', `${owner} ${fault}`, { file, line: lineOf(at) });
}

/** Throws at an import that is assigned to, or that is not there. */
export function checkImports(module: Module): void {
  for (const {
    name,
    defs: [definition],
    references,
  } of module.variables.values()) {
    const write = definition.type === 'ImportBinding' && references.find((reference) => reference.isWrite());
    const fault = `owns "${name}". To assign to it, declare your own with let.`;
    if (write) refuse(module, write.identifier as AnyNode, String(definition.parent.source.value), fault);
  }
  for (const lookUp of module.imports.values()) lookUp();
}

function noteImports(module: Module, node: AnyNode, specifier: string, source: Module): void {
  const lookUp = (at: AnyNode, name = 'default') =>
    exportOf(source, name) ?? refuse(module, at, specifier, `has no "${name}".`);

  if (node.type === 'ExportAllDeclaration') {
    if (node.exported) module.exports.set(String(nameOf(node.exported)), () => source.namespace);
    else module.passedOn.push(source);
  } else if (node.type === 'ExportNamedDeclaration') {
    for (const { local, exported } of node.specifiers)
      module.exports.set(String(nameOf(exported)), () => lookUp(local, nameOf(local)));
  } else if (node.type === 'ImportDeclaration') {
    for (const item of node.specifiers) {
      const name = item.type === 'ImportSpecifier' ? nameOf(item.imported) : undefined;
      const isWhole = item.type === 'ImportNamespaceSpecifier';
      module.imports.set(item.local.name, () => (isWhole ? source.namespace : lookUp(item, name)));
    }
  }
}

function bindingNamed(owner: Module, name: string): Binding | undefined {
  const imported = owner.imports.get(name);
  if (!imported && !owner.bindings.has(name)) owner.bindings.set(name, { name, owner });
  return imported ? imported() : owner.bindings.get(name);
}

/** Missing unless the identifier names something of the top level. */
export function bindingOf(module: Module, node: AnyNode): Binding | undefined {
  const variable = module.variableOf.get(node);
  return variable?.scope.type === 'module' ? bindingNamed(module, variable.name) : undefined;
}

/** The module and all that it passes on. */
function exportersOf(module: Module): Module[] {
  const all = new Set([module]);
  for (const { passedOn } of all) for (const other of passedOn) all.add(other);
  return [...all];
}

export const exportOf = (module: Module, name: string): Binding | undefined =>
  exportersOf(module)
    .find(({ exports }) => exports.has(name))
    ?.exports.get(name)?.();

export const exportNames = (module: Module): string[] =>
  exportersOf(module).flatMap(({ exports }) => [...exports.keys()]);
