// A CPU twin's functions, from acorn's tree.
import type { AnyNode } from 'acorn';
import { lineAt } from '../../../glsl/source/source.ts';
import {
  declaredBy,
  nameOf,
  outsideFunctions,
  parseScript,
  variablesIn,
  walk,
} from '../../export/p5/syntax.ts';
import type { SourceFile } from '../catalogue.ts';
import { linesFrom, type Routine, type Statement } from './statement.ts';

export function scriptRoutines({ name, text }: SourceFile): Routine[] {
  const { code, program } = parseScript(text, name);

  function statementOf(node: AnyNode): Statement {
    const children: AnyNode[] = Object.values(node)
      .flat()
      .filter((child) => typeof child?.type === 'string');
    // The declaration in a loop's head is no part of its body.
    const body = children.filter(
      (child) =>
        /Statement$|Declaration$|^SwitchCase$/.test(child.type) &&
        ![Reflect.get(node, 'init'), Reflect.get(node, 'left')].includes(child),
    );
    const own =
      body.length > 0 && !node.type.includes('Function')
        ? children.filter((child) => !body.includes(child))
        : [node];
    const parts = own.flatMap(outsideFunctions);
    const [first, last] = [node.start, node.end].map((at) => lineAt(code, at));
    const statement = {
      reads: own.flatMap((each) => [...variablesIn(each)]),
      writes: parts.flatMap(assignedBy),
      declares: own.flatMap(declaredBy),
      stage: parts.map(stageOf).find(Boolean),
    };
    if (own[0] === node) return { ...statement, lines: linesFrom(first, last) };
    const lines =
      node.type === 'BlockStatement' ? [first, last] : linesFrom(first, lineAt(code, body[0].start));
    return { ...statement, lines, body: body.map(statementOf) };
  }

  const routines: Routine[] = [];
  walk(program, (node, parent) => {
    if (!('params' in node)) return;
    const key = node.id ?? Reflect.get(parent ?? {}, 'key') ?? Reflect.get(parent ?? {}, 'id');
    const body = node.body.type === 'BlockStatement' ? node.body.body : [node.body];
    routines.push({ isEntry: Boolean(key) && nameOf(key) === 'pixel', body: body.map(statementOf) });
  });
  return routines;
}

function assignedBy(node: AnyNode): string[] {
  if (node.type === 'AssignmentExpression') return rootOf(node.left);
  return node.type === 'UpdateExpression' ? rootOf(node.argument) : [];
}

/** Writing to a part writes to the whole. */
const rootOf = (target: AnyNode): string[] =>
  target.type === 'MemberExpression' ? rootOf(target.object) : declaredBy(target);

function stageOf(node: AnyNode): string | undefined {
  if (node.type !== 'CallExpression') return undefined;
  const {
    callee,
    arguments: [name],
  } = node;
  const isMark = nameOf(callee.type === 'MemberExpression' ? callee.property : callee) === 'stage';
  return isMark && name?.type === 'Literal' ? String(name.value) : undefined;
}
