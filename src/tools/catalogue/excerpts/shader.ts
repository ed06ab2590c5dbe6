// A shader's functions, from the compiler's tree of the program that shows its stages.

import { buildProgram, placeInProgram } from '../../../glsl/passes/program.ts';
import { closerOf } from '../../../glsl/passes/tokens.ts';
import type { Position } from '../../../glsl/source/error.ts';
import type { ShaderSource } from '../../../glsl/source/source.ts';
import { parse } from '../../../glsl/syntax/parse.ts';
import { preprocess } from '../../../glsl/syntax/preprocess.ts';
import type * as Tree from '../../../glsl/syntax/tree.ts';
import { linesFrom, type Routine, type Statement } from './statement.ts';

type Node = Tree.Statement | Tree.Expression;

const ENTRIES = ['diptych_main', 'mainImage'];

export function shaderRoutines(source: ShaderSource, stages: string[]): Routine[] {
  const program = preprocess(buildProgram(source, stages, true));
  const { tokens } = program;
  const functions = parse(program).filter((each) => each.kind === 'function');

  /** Nothing for a line of an included file, or of the wrapper. */
  const writtenAt = (programLine: number): number[] => {
    const { file, line } = placeInProgram(source, programLine);
    return file === source.files[0] && line ? [line] : [];
  };

  // The tree holds only where a statement starts.
  function ownLinesOf({ kind, at }: Tree.Statement, body: Tree.Statement[]): number[] {
    const start = tokens.findIndex((token) => isAt(token, at));
    if (kind === 'block') return [at.line, tokens[closerOf(tokens, start)].line];
    const end = body[0]?.at ?? tokens.find(({ text }, index) => index >= start && text === ';');
    return linesFrom(at.line, end.line);
  }

  function assignedBy(node: Node): Tree.Expression[] {
    if (node.kind === 'assign' || node.kind === 'step') return [node.target];
    if (node.kind !== 'call') return [];
    const { parameters = [] } = functions.find(({ name }) => name === node.name) ?? {};
    return node.args.filter((_, index) =>
      parameters[index]?.type.qualifiers.some(({ text }) => text.endsWith('out')),
    );
  }

  function statementOf(node: Tree.Statement): Statement {
    const body = bodyOf(node);
    const parts = partsOf(node, body);
    const mark = parts.find((part) => part.kind === 'call' && part.name === 'diptych_mark');
    const index = mark?.kind === 'call' ? mark.args[0] : undefined;
    return {
      lines: ownLinesOf(node, body).flatMap(writtenAt),
      reads: parts.flatMap((part) => (part.kind === 'name' ? part.name : [])),
      writes: parts.flatMap(assignedBy).flatMap(rootOf),
      declares: parts.flatMap((part) =>
        part.kind === 'variables' ? part.names.map(({ name }) => name) : [],
      ),
      stage: index?.kind === 'literal' ? stages[index.value] : undefined,
      body: body.length > 0 ? body.map(statementOf) : undefined,
    };
  }

  return functions.map(({ name, body = [] }) => ({
    isEntry: ENTRIES.includes(name),
    body: body.map(statementOf),
  }));
}

const isAt = (a: Position, b: Position): boolean => a.line === b.line && a.column === b.column;

function bodyOf(node: Tree.Statement): Tree.Statement[] {
  if (node.kind === 'if') return [node.yes, node.no ?? []].flat();
  return 'body' in node ? [node.body ?? []].flat() : [];
}

/** The nodes in a statement, but for those of its `body`. Tokens, which have a `kind` too, have no `at`. */
function partsOf(value: unknown, body: unknown[]): Node[] {
  if (typeof value !== 'object' || value === null || body.includes(value)) return [];
  const below = Object.values(value).flatMap((child) => partsOf(child, body));
  return 'kind' in value && 'at' in value ? [value as Node, ...below] : below;
}

/** Writing to a part writes to the whole. */
function rootOf(target: Tree.Expression): string[] {
  if ('base' in target) return rootOf(target.base);
  return target.kind === 'name' ? [target.name] : [];
}
