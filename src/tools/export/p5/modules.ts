// A sketch's modules, and what each name in them stands for.
import type { AnyNode } from 'acorn';
import { Problem } from '../../../common/problem.ts';
import { declaredBy, nameOf, outsideFunctions, parseScript, type Script } from './syntax.ts';

/** Module texts by path, with `/` between folders. The library's paths start with `diptych/`. */
export type ModuleTexts = Readonly<Record<string, string>>;

export const LIBRARY_ENTRY = 'diptych/index.ts';

export const inLibrary = (path: string): boolean => path.startsWith('diptych/');

/** A top-level variable, or with the name `*` a whole module. */
export interface Binding {
  module: Module;
  name: string;
}

export interface Module extends Script {
  path: string;
  /** The statement behind each top-level variable. An unnamed default export is the variable `default`. */
  declarations: Map<string, AnyNode>;
  imports: Map<string, Binding>;
  /** Each export's variable here, or its export elsewhere. */
  exports: Map<string, string | Binding>;
  /** The modules behind `export *`. */
  passedOn: Module[];
}

const parsed = new Map<string, { text: string; script: Script }>();

/** A page exports again at every change of a parameter, and the library is the same each time. */
function scriptOf(path: string, text: string): Script {
  const last = parsed.get(path);
  if (last?.text === text) return last.script;
  const script = parseScript(path.endsWith('.json') ? `export default ${text};` : text, path);
  parsed.set(path, { text, script });
  return script;
}

/** Loads a module and all that it imports, in the order in which they run. */
export function loadModules(entry: string, read: (path: string) => string | undefined): Module[] {
  const started = new Map<string, Module>();
  const ordered: Module[] = [];

  function load(path: string): Module | undefined {
    if (started.has(path)) return started.get(path);
    const text = read(path);
    if (text === undefined) return undefined;
    const module: Module = {
      ...scriptOf(path, text),
      path,
      declarations: new Map(),
      imports: new Map(),
      exports: new Map(),
      passedOn: [],
    };
    started.set(path, module);
    for (const statement of module.program.body) record(module, statement, (name) => find(name, path));
    ordered.push(module);
    return module;
  }

  function find(specifier: string, from: string): Module {
    for (const path of candidates(specifier, from)) {
      const module = load(path);
      if (module) return module;
    }
    const message = `The p5 version can take in the library and the sketch's own files, but not "${specifier}".`;
    throw new Problem('export', message, { file: from });
  }

  load(entry);
  return ordered;
}

function candidates(specifier: string, from: string): string[] {
  if (specifier === 'diptych') return [LIBRARY_ENTRY];
  if (!specifier.startsWith('.')) return [];
  const parts = from.split('/').slice(0, -1);
  for (const part of specifier.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  const path = parts.join('/');
  const endings = ['', '.ts', '.js', '/index.ts', '/index.js'];
  return [...endings.map((ending) => path + ending), path.replace(/js$/, 'ts')];
}

function record(module: Module, statement: AnyNode, find: (specifier: string) => Module): void {
  const declared = declaredBy(statement);
  // A `var` in a loop or a block is the whole module's.
  const hoisted = outsideFunctions(statement).filter((node) => 'kind' in node && node.kind === 'var');
  for (const name of [...declared, ...hoisted.flatMap(declaredBy)]) module.declarations.set(name, statement);
  const source = 'source' in statement && statement.source ? find(nameOf(statement.source)) : undefined;

  if (statement.type === 'ImportDeclaration' && source) {
    for (const item of statement.specifiers) {
      const whole = item.type === 'ImportDefaultSpecifier' ? 'default' : '*';
      const name = item.type === 'ImportSpecifier' ? nameOf(item.imported) : whole;
      module.imports.set(item.local.name, { module: source, name });
    }
  } else if (statement.type === 'ExportAllDeclaration' && source) {
    if (statement.exported) module.exports.set(nameOf(statement.exported), { module: source, name: '*' });
    else module.passedOn.push(source);
  } else if (statement.type === 'ExportNamedDeclaration') {
    for (const name of declared) module.exports.set(name, name);
    for (const { local, exported } of statement.specifiers)
      module.exports.set(nameOf(exported), source ? { module: source, name: nameOf(local) } : nameOf(local));
  } else if (statement.type === 'ExportDefaultDeclaration') {
    const [name = 'default'] = declared;
    module.declarations.set(name, statement);
    module.exports.set('default', name);
  }
}

/** Where the top-level variable that a module knows by `name` is declared. */
export function bindingOf(module: Module, name: string): Binding | undefined {
  if (module.declarations.has(name)) return { module, name };
  const imported = module.imports.get(name);
  return imported && exportOf(imported);
}

export function exportOf({ module, name }: Binding, seen = new Set<Module>()): Binding | undefined {
  if (name === '*') return { module, name };
  const own = module.exports.get(name);
  if (own !== undefined) return typeof own === 'string' ? bindingOf(module, own) : exportOf(own);
  seen.add(module);
  for (const other of module.passedOn) {
    const found = seen.has(other) ? undefined : exportOf({ module: other, name }, seen);
    if (found) return found;
  }
  return undefined;
}
