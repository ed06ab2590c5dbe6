// Modules as plain scripts that share one global scope with p5, and hold of the library only what is used.
import type { AnyNode } from 'acorn';
import { Problem } from '../../../common/problem.ts';
import { link, type Statement, statementsOf } from '../../../javascript/link.ts';
import { type Binding, exportOf, type Module } from '../../../javascript/modules.ts';
import { lastLineOf, lineOf } from '../../../javascript/parse.ts';
import { functionsIn, nodesIn, outsideFunctions } from '../../../javascript/tree.ts';
import { inLibrary, LIBRARY_ENTRY } from './modules.ts';
import { type Unstaged, withoutStages } from './stage-calls.ts';

export interface PlainScripts {
  /** The code of the last module, which is the sketch. */
  own: string;
  /** That of its neighbours, and what they all use of the library. */
  library: string;
  /** What each of the wanted exports is now called. */
  names: Record<string, string>;
  hasGenerators: boolean;
}

/** `taken` are the global names that the scripts must leave alone. */
export function plainScripts(modules: Module[], wanted: string[], taken: Iterable<string>): PlainScripts {
  const entry = modules[modules.length - 1];
  const roots = wanted.flatMap((name) => exportOf(entry, name) ?? []);
  const statements = neededStatements(modules, roots);
  for (const statement of statements) refuseModuleFeatures(statement);

  const { nameOf, textOf } = link(statements, taken);
  const printed = statements.map(({ module, node, cuts }, index) => {
    const text = textOf(module);
    for (const [start, end, by] of cuts) text.update(start, end, by);
    // What comes to stand before it may end without a semicolon.
    if ('[(`/+-'.includes(module.code[node.start])) text.appendRight(node.start, ';');
    const gap = statements[index - 1]?.module === module ? '' : '\n';
    return gap + withComments(module, node, text.slice(node.start, node.end));
  });
  const ownStart = statements.filter(({ module }) => module !== entry).length;
  return {
    own: printed.slice(ownStart).join(''),
    library: printed.slice(0, ownStart).join(''),
    names: Object.fromEntries(wanted.map((name, index) => [name, nameOf(roots[index])])),
    hasGenerators: statements.some(({ node }) => functionsIn(node).some((each) => each.node.generator)),
  };
}

function neededStatements(modules: Module[], roots: Binding[]): Unstaged[] {
  const library = modules.find(({ file }) => file === LIBRARY_ENTRY);
  const stage = library && exportOf(library, 'stage');
  const read = new Map<Module, Unstaged[]>();
  const statementsIn = (module: Module) => {
    const statements = read.get(module) ?? statementsOf(module).map((each) => withoutStages(each, stage));
    read.set(module, statements);
    return statements;
  };
  const namedBy = ({ uses }: Statement) => uses.map(({ binding }) => binding);

  // Any statement of the user's may matter to any other. The sketch's default export only describes it.
  const own = modules.filter(({ file }) => !inLibrary(file)).flatMap(statementsIn);
  const kept = new Set(
    own.filter(({ module, node }) => module !== modules.at(-1) || node.type !== 'ExportDefaultDeclaration'),
  );
  const needed = new Set([...roots, ...[...kept].flatMap(namedBy)]);
  // The set grows while it is read.
  for (const binding of needed) {
    for (const statement of binding.owner ? statementsIn(binding.owner) : own) {
      // The library fills a table by a statement that names it.
      if (!(statement.declares.length > 0 ? statement.declares : namedBy(statement)).includes(binding))
        continue;
      kept.add(statement);
      for (const other of namedBy(statement)) needed.add(other);
    }
  }
  return modules.flatMap((module) => read.get(module) ?? []).filter((statement) => kept.has(statement));
}

function refuseModuleFeatures({ module: { file, code }, node, uses }: Statement): void {
  const refuse = (at: AnyNode | undefined, what: string) => {
    if (at) throw new Problem('export', `The p5 version cannot ${what}`, { file, line: lineOf(at) });
  };
  refuse(
    outsideFunctions(node).find((each) => each.type === 'AwaitExpression' || Reflect.get(each, 'await')),
    'use await outside a function, since its scripts are not modules.',
  );
  refuse(
    nodesIn(node).find(
      (each) => each.type === 'ImportExpression' || ('meta' in each && each.meta.name === 'import'),
    ),
    'use import() or import.meta, since its scripts are not modules.',
  );
  const whole = uses.find(({ binding }) => binding.whole)?.node;
  refuse(
    whole,
    `pass the module "${code.slice(whole?.start, whole?.end)}" around. Import what you use by name.`,
  );
}

/** Those above a statement and beside it, and its blank line. A doc comment that stands apart belonged to a type. */
function withComments({ code, program, comments }: Module, node: AnyNode, text: string): string {
  const place = program.body.indexOf(node as never);
  const [previous, next] = [program.body[place - 1], program.body[place + 1]];
  const top = previous ? lastLineOf(previous) : -1;
  const above = comments.filter((each) => lineOf(each) > top && each.end <= node.start);
  const beside = comments.filter(
    (each) =>
      lineOf(each) === lastLineOf(node) && each.start >= node.end && each.end <= (next?.start ?? Infinity),
  );
  const parts = [...above, node];
  const lines = parts.map((part, at) => {
    const standsApart = (index: number) =>
      lineOf(parts[index]) > (index > 0 ? lastLineOf(parts[index - 1]) : top) + 1;
    if (part !== node && code.startsWith('/**', part.start) && standsApart(at + 1)) return '';
    return (standsApart(at) ? '\n\n' : '\n') + (part === node ? text : code.slice(part.start, part.end));
  });
  return lines.join('') + code.slice(node.end, beside.at(-1)?.end ?? node.end);
}
