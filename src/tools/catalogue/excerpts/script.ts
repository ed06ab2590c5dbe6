// A CPU twin's functions, from its tree.
import type { AnyNode } from 'acorn';
import { lastLineOf, lineOf } from '../../../javascript/parse.ts';
import { readScript, type Script } from '../../../javascript/script.ts';
import { declaredIn, functionsIn, nameOf, nodesIn, outsideFunctions } from '../../../javascript/tree.ts';
import type { SourceFile } from '../catalogue.ts';
import { linesFrom, type Routine, type Statement } from './statement.ts';

export function scriptRoutines({ name, text }: SourceFile): Routine[] {
  const script = readScript(text, name);
  const functions = functionsIn(script.program).sort((a, b) => a.node.start - b.node.start);
  return functions.map(({ name, node: { body } }) => ({
    isEntry: name === 'pixel' || name === 'default',
    body: (body.type === 'BlockStatement' ? body.body : [body]).map((node) => statementOf(script, node)),
  }));
}

/** The fields in which one statement holds others. */
const BODIES = ['body', 'consequent', 'alternate', 'cases', 'block', 'finalizer'];

function statementOf(script: Script, node: AnyNode): Statement {
  const holdsOthers = node.type.endsWith('Statement') || node.type === 'SwitchCase';
  const body: AnyNode[] = holdsOthers ? BODIES.flatMap((field) => Reflect.get(node, field) ?? []) : [];
  const isOwn = (part: AnyNode) => !body.some(({ start, end }) => start <= part.start && part.end <= end);
  const parts = outsideFunctions(node).filter(isOwn);
  const statement = {
    reads: nodesIn(node).flatMap((part) => (part.type === 'Identifier' && isOwn(part) ? part.name : [])),
    writes: parts.flatMap(assignedBy),
    declares: declaredIn(script, [...parts, Reflect.get(node, 'id')]).map(({ name }) => name),
    stage: parts.map(stageOf).find(Boolean),
  };
  const [first, last] = [lineOf(node), lastLineOf(node)];
  if (body.length === 0) return { ...statement, lines: linesFrom(first, last) };
  const lines = node.type === 'BlockStatement' ? [first, last] : linesFrom(first, lineOf(body[0]));
  return { ...statement, lines, body: body.map((each) => statementOf(script, each)) };
}

function assignedBy(node: AnyNode): string[] {
  if (node.type === 'AssignmentExpression') return rootsOf(node.left);
  return node.type === 'UpdateExpression' ? rootsOf(node.argument) : [];
}

/** Writing to a part writes to the whole. */
const rootsOf = (target: AnyNode): string[] =>
  target.type === 'MemberExpression'
    ? rootsOf(target.object)
    : nodesIn(target).flatMap((part) => (part.type === 'Identifier' ? part.name : []));

function stageOf(node: AnyNode): string | undefined {
  if (node.type !== 'CallExpression' || nameOf(node.callee) !== 'stage') return undefined;
  return node.arguments[0]?.type === 'Literal' ? nameOf(node.arguments[0]) : undefined;
}
