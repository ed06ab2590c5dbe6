// A shader as other hosts want it: no version, no stage calls, and no library function that it never calls.
import { stageCallsIn } from '../../../glsl/passes/stage-calls.ts';
import { type Translation, translate } from '../../../glsl/passes/translate.ts';
import { findWords } from '../../../glsl/preprocessor/tokens.ts';
import { placeOf, type ShaderSource } from '../../../glsl/source/source.ts';
import { type Declaration, type Node, qualifierOf } from '../../../glsl/syntax/tree.ts';
import { nodesIn } from '../../../glsl/syntax/walk.ts';
import type { Routine } from '../../../glsl/types/tree.ts';
import { isWritten, WrittenText } from './written-text.ts';

/** The source must have a `#version`, and stage calls that are `isWritten`. */
export function plainText(source: ShaderSource): WrittenText {
  const translation = translate(source);
  const text = new WrittenText(source);
  const version = text
    .tokens()
    .filter(({ line, kind }) => line === translation.versionLine && kind !== 'newline');
  text.remove({ first: version[0], last: version[version.length - 1] });
  removeStages(text, translation);
  const isIncluded = (node: Node) =>
    placeOf(source, node.first.line).file !== source.files[0] && isWritten(node);
  removeUnused(text, translation.declarations.filter(isIncluded));
  return text;
}

function removeStages(text: WrittenText, { nodes, typing }: Translation): void {
  const inBlock = new Set<Node>(nodes.flatMap((node) => (node.kind === 'block' ? node.body : [])));
  const isOwn = (callee?: Routine) => callee !== undefined && !callee.builtIn;
  const hasEffect = (node: Node) =>
    node.kind === 'assign' || node.kind === 'step' || isOwn(typing.calleeOf(node));
  for (const call of stageCallsIn(nodes)) {
    // An `if` that guards nothing else goes with its call.
    const guard = nodes.find(
      (node) =>
        node.kind === 'if' && node.yes === call && !node.no && !nodesIn([node.condition]).some(hasEffect),
    );
    const whole = guard && isWritten(guard) ? guard : call;
    if (inBlock.has(whole)) text.remove(whole);
    else text.replace(call, '{}');
  }
}

function removeUnused(text: WrittenText, included: Declaration[]): void {
  const unused = new Map(included.map((node) => [node, text.tokens(node)]));
  // A directive inside one may have its partner outside.
  for (const [node, tokens] of unused)
    if (namesOf(node).length === 0 || findWords(tokens, '#')) unused.delete(node);
  const inside = new Set([...unused.values()].flat());
  const used = new Set(text.tokens().flatMap((token) => (inside.has(token) ? [] : token.text)));
  for (const word of used)
    for (const [node, tokens] of unused) {
      if (!namesOf(node).includes(word)) continue;
      unused.delete(node);
      for (const token of tokens) used.add(token.text);
    }
  for (const node of [...unused.keys()].reverse()) text.remove(node, true);
}

function namesOf(node: Declaration): string[] {
  if (node.kind === 'function') return node.body && node.name !== 'main' ? [node.name] : [];
  const isConstant = node.kind === 'variables' && qualifierOf(node.type, 'const') && !node.type.members;
  return isConstant ? node.names.map(({ name }) => name) : [];
}
