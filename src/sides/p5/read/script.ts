// One script of a p5 sketch: what it declares, and its text with each control handed to the run by name.
import { type AnyNode, type Comment, type Declaration, type Program, parse } from 'acorn';
import { ancestor } from 'acorn-walk';
import MagicString from 'magic-string';
import type { Param } from '../../../core/sketch/params.ts';
import { lineOf, OPTIONS, syntaxProblem } from '../../../javascript/parse.ts';
import { nameOf, namesDeclaredBy } from '../../../javascript/tree.ts';
import { CONTROL_MAKERS, HOOKS, type ProjectScript } from '../project/code.ts';
import { freeName } from '../project/names.ts';
import { constantOf, paramOf } from './params.ts';

export interface P5Script extends Omit<ProjectScript, 'file'> {
  params: Record<string, Param>;
  title?: string;
  /** Its opening comment. */
  summary: string;
  /** The functions and constants that it names. */
  uses: Set<string>;
}

/** `taken` has the names of the parameters so far, and gets this script's. `files` are its project's. */
export function readP5Script(
  text: string,
  file: string,
  taken: Set<string>,
  files: readonly string[],
): P5Script {
  const comments: Comment[] = [];
  let program: Program;
  try {
    program = parse(text, { ...OPTIONS, sourceType: 'script', onComment: comments });
  } catch (error) {
    throw syntaxProblem(error, file);
  }
  const edited = new MagicString(text);
  const handOver = (hook: string, name: string | object, node: AnyNode, after = '') =>
    edited
      .prependRight(node.start, `${HOOKS}.${hook}(${JSON.stringify(name)}, `)
      .appendLeft(node.end, `${after})`);
  const nameButton = (node: AnyNode) =>
    node.type !== 'Literal' &&
    nameOf(node) === 'mouseButton' &&
    edited.prependRight(node.start, `${HOOKS}.button(`).appendLeft(node.end, ')');

  const uses = new Set<string>();
  ancestor(program, {
    Identifier: ({ name }) => uses.add(name),
    MemberExpression: (node) => uses.add(nameOf(node) ?? ''),
    // In p5 1.x `mouseButton` was LEFT, RIGHT or CENTER. In p5 2 it equals none of them, and nothing says so.
    BinaryExpression({ left, operator, right }) {
      if (/^[=!]==?$/.test(operator)) for (const side of [left, right]) nameButton(side);
    },
    SwitchStatement: ({ discriminant }) => nameButton(discriminant),
    CallExpression(call, _, path) {
      const maker = CONTROL_MAKERS.find((name) => name === nameOf(call.callee));
      if (maker)
        handOver(
          'control',
          holderOf(path) ?? maker.replace(/^create./, (start) => start[6].toLowerCase()),
          call,
        );
    },
  });

  const declarations = program.body.flatMap((node) =>
    node.type === 'VariableDeclaration' ? node.declarations : [],
  );
  const initOf = (name: string) => declarations.find((each) => nameOf(each) === name)?.init;
  const declared = initOf('params');
  const params: Record<string, Param> = {};
  const keys: Record<string, string> = {};
  for (const entry of declared?.type === 'ObjectExpression' ? declared.properties : []) {
    const [key, param] = [nameOf(entry), entry.type === 'Property' && paramOf(entry, text, comments, files)];
    if (!key || !param || entry.type !== 'Property') continue;
    const name = freeName(key, taken);
    params[name] = param;
    keys[name] = key;
    handOver('param', name, entry.value, entry.value.type === 'ObjectExpression' ? '.default' : '');
  }
  if (declared && Object.keys(keys).length > 0) handOver('entries', keys, declared);

  const title = constantOf(initOf('title'));
  const opening = comments.filter(
    (each, at) => each.type === 'Line' && lineOf(each) === at + 1 && each.end < (program.body[0]?.start ?? 0),
  );
  const summary = opening.map(({ value }) => value.trim()).join(' ');
  return {
    code: String(edited),
    declares: Object.fromEntries(
      program.body.flatMap((node) =>
        node.type.endsWith('Declaration')
          ? namesDeclaredBy(node as Declaration).map((name) => [name, lineOf(node)])
          : [],
      ),
    ),
    params,
    title: typeof title === 'string' ? title : undefined,
    summary,
    uses,
  };
}

/** The variable or property that a value ends up in, past any calls that are chained to it. */
function holderOf(path: AnyNode[]): string | undefined {
  const isChained = ({ type }: AnyNode) => type === 'CallExpression' || type === 'MemberExpression';
  const holder = path.findLast((node) => !isChained(node));
  if (holder?.type !== 'AssignmentExpression') return nameOf(holder);
  const { left } = holder;
  return nameOf(left) ?? (left.type === 'MemberExpression' ? nameOf(left.object) : undefined);
}
