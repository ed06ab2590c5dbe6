// A shader's functions, from its syntax tree.

import { translate } from '../../../glsl/passes/translate.ts';
import { placeOf, type ShaderSource } from '../../../glsl/source/source.ts';
import type * as Tree from '../../../glsl/syntax/tree.ts';
import { declaratorsOf, qualifierOf, rootOf } from '../../../glsl/syntax/tree.ts';
import { childrenOf, nodesIn } from '../../../glsl/syntax/walk.ts';
import { linesFrom, type Routine, type Statement } from './statement.ts';

export function shaderRoutines(source: ShaderSource): Routine[] {
  const functions = translate(source).declarations.filter((each) => each.kind === 'function');

  /** Nothing for a line of an included file. */
  const writtenAt = (textLine: number): number[] => {
    const { file, line } = placeOf(source, textLine);
    return file === source.files[0] && line ? [line] : [];
  };

  function assignedBy(node: Tree.Node): Tree.Expression[] {
    if (node.kind === 'assign' || node.kind === 'step') return [node.target];
    if (node.kind !== 'call') return [];
    const { parameters = [] } = functions.find(({ name }) => name === node.name) ?? {};
    const isWritten = ({ type }: Tree.Prototype['parameters'][number]) =>
      qualifierOf(type, 'out') ?? qualifierOf(type, 'inout');
    return node.args.filter((_, index) => parameters[index] && isWritten(parameters[index]));
  }

  function statementOf(node: Tree.Statement): Statement {
    const { kind, first, last } = node;
    const body = bodyOf(node);
    const head = childrenOf(node).filter((child) => !body.includes(child as Tree.Statement));
    const parts = [node, ...nodesIn(head)];
    const lines =
      kind === 'block' ? [first.line, last.line] : linesFrom(first.line, (body[0]?.first ?? last).line);
    return {
      lines: lines.flatMap(writtenAt),
      reads: parts.flatMap((part) => (part.kind === 'name' ? part.name : [])),
      // Writing to a part writes to the whole.
      writes: parts.flatMap(assignedBy).flatMap((target) => rootOf(target)?.name ?? []),
      declares: parts.flatMap(declaratorsOf).map(({ name }) => name),
      stage: node.kind === 'stage' ? node.name : undefined,
      body: body.length > 0 ? body.map(statementOf) : undefined,
    };
  }

  return functions.map(({ name, body }) => ({
    isEntry: name === 'main' || name === 'mainImage',
    body: body?.body.map(statementOf) ?? [],
  }));
}

function bodyOf(node: Tree.Statement): Tree.Statement[] {
  if (node.kind === 'if') return [node.yes, node.no ?? []].flat();
  return 'body' in node ? [node.body ?? []].flat() : [];
}
