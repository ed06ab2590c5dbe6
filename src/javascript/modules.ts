// A script with all that it imports, and what each name that crosses between them stands for.
import type { AnyNode } from 'acorn';
import { Problem } from '../common/problem.ts';
import { lineOf } from './parse.ts';
import type { Script } from './script.ts';
import { declaredIn, nameOf, outsideFunctions } from './tree.ts';

/** A top-level variable, a default export that has no name, or a module as a whole. */
export interface Binding {
  name: string;
  /** The module, for the binding of `import * as name`. */
  whole?: Module;
}

/** Modules may import each other, so nothing is looked up until all are loaded. */
type Lookup = () => Binding | undefined;

export interface Module extends Script {
  namespace: Binding;
  imports: Map<Binding, Lookup>;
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
    const module: Module = { ...script, namespace, imports: new Map(), exports: new Map(), passedOn: [] };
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
  for (const { imports } of ordered) for (const lookUp of imports.values()) lookUp();
  return ordered;
}

function noteExports(module: Module, node: AnyNode): void {
  if (node.type === 'ExportDefaultDeclaration') {
    const { declaration } = node;
    const named = 'id' in declaration && declaration.type.endsWith('Declaration') && declaration.id;
    const binding = named ? bindingOf(module, named) : { name: 'default' };
    module.exports.set('default', () => binding);
  } else if (node.type === 'ExportNamedDeclaration') {
    const parts = node.declaration ? [...outsideFunctions(node), Reflect.get(node.declaration, 'id')] : [];
    for (const variable of declaredIn(module, parts))
      if (variable.scope.type === 'module') module.exports.set(variable.name, () => variable);
    for (const { local, exported } of node.specifiers)
      module.exports.set(String(nameOf(exported)), () => bindingOf(module, local));
  }
}

function noteImports(module: Module, node: AnyNode, specifier: string, source: Module): void {
  const refuse = (at: AnyNode, message: string): never => {
    throw new Problem('compile', message, { file: module.file, line: lineOf(at) });
  };
  const owner = specifier.startsWith('.') ? specifier : 'The library';
  const lookUp = (at: AnyNode, name = 'default') =>
    exportOf(source, name) ?? refuse(at, `${owner} has no "${name}".`);

  if (node.type === 'ExportAllDeclaration') {
    if (node.exported) module.exports.set(String(nameOf(node.exported)), () => source.namespace);
    else module.passedOn.push(source);
  } else if (node.type === 'ExportNamedDeclaration') {
    for (const { local, exported } of node.specifiers)
      module.exports.set(String(nameOf(exported)), () => lookUp(local, nameOf(local)));
  } else if (node.type === 'ImportDeclaration') {
    for (const item of node.specifiers) {
      const variable = module.variableOf.get(item.local);
      if (!variable) continue;
      const write = variable.references.find((reference) => reference.isWrite());
      if (write)
        refuse(
          write.identifier as AnyNode,
          `${owner} owns "${variable.name}". To assign to it, declare your own with let.`,
        );
      const name = item.type === 'ImportSpecifier' ? nameOf(item.imported) : undefined;
      const isWhole = item.type === 'ImportNamespaceSpecifier';
      module.imports.set(variable, () => (isWhole ? source.namespace : lookUp(item, name)));
    }
  }
}

/** Missing unless the identifier names something of the top level. */
export function bindingOf({ variableOf, imports }: Module, node: AnyNode): Binding | undefined {
  const variable = variableOf.get(node);
  return variable?.scope.type === 'module' ? (imports.get(variable)?.() ?? variable) : undefined;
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
