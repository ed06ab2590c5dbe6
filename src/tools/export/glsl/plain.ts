// A shader as other hosts want it: no includes, no stage calls, and no library function that it never calls.
// The person's own text is cut where the tree says, so its comments and layout stay.
import { stageCallsIn } from '../../../glsl/passes/stage-calls.ts';
import { translate } from '../../../glsl/passes/translate.ts';
import { type Token, tokenise } from '../../../glsl/preprocessor/tokens.ts';
import type { ShaderSource } from '../../../glsl/source/source.ts';
import { type Declaration, type Node, qualifierOf, type Span } from '../../../glsl/syntax/tree.ts';
import { nodesIn } from '../../../glsl/syntax/walk.ts';

/** A run of lines that are the shader's own, or that it included. */
export interface Part {
  text: string;
  isIncluded: boolean;
}

/** A stretch of the text, and what takes its place. */
interface Cut {
  start: number;
  end: number;
  text?: string;
}

const isIn = ({ offset }: Token, { start, end }: Cut): boolean => start <= offset && offset < end;

/** Whether its ends are in the text, and not in a macro, so that it can be cut out. */
export const isWritten = ({ first, last }: Span): boolean => !first.isExpanded && !last.isExpanded;

/** What a host declares for itself. */
export const isInterface = (node: Node): boolean =>
  node.kind === 'precision' ||
  (node.kind === 'variables' &&
    (qualifierOf(node.type, 'uniform') ?? qualifierOf(node.type, 'out')) !== undefined);

export class PlainShader {
  readonly #source: ShaderSource;
  /** As written, with the directives and the branches that are not taken. */
  readonly #written: Token[];
  readonly #cuts: Cut[];

  /** Its stage calls and its interface must be `isWritten`. */
  constructor(source: ShaderSource) {
    this.#source = source;
    this.#written = tokenise(source.text);
    const { versionLine } = translate(source);
    const version = this.#written.filter(({ line, kind }) => line === versionLine && kind !== 'newline');
    this.#cuts = [
      this.#cutOf({ first: version[0], last: version[version.length - 1] }),
      ...this.#stageCuts(),
    ];
    this.#cuts.push(...this.#unusedCuts());
  }

  /** The tokens that are left. */
  get tokens(): Token[] {
    return this.#outside(this.#cuts);
  }

  /** All that is left, which has no `#version`. */
  get parts(): Part[] {
    const parts: Part[] = [];
    let start = 0;
    this.#source.text.split('\n').forEach((line, row) => {
      const isIncluded = this.#isIncluded(row + 1);
      if (parts.at(-1)?.isIncluded !== isIncluded) parts.push({ text: '', isIncluded });
      parts[parts.length - 1].text += this.#edited(this.#cuts, start, start + line.length + 1);
      start += line.length + 1;
    });
    return parts;
  }

  /** The same without precision, uniforms and output, and with other spellings for some words. */
  withoutInterface(spellings: ReadonlyMap<string, string>): string {
    const declared = translate(this.#source).declarations.filter(isInterface);
    const cuts = [...this.#cuts, ...declared.map((node) => this.#cutOf(node))];
    const respelt = this.#outside(cuts)
      .filter(({ text }) => spellings.has(text))
      .map(({ offset, text }) => ({ start: offset, end: offset + text.length, text: spellings.get(text) }));
    return this.#edited([...cuts, ...respelt]);
  }

  #isIncluded(line: number): boolean {
    return (this.#source.origins[line - 1]?.[0] ?? 0) !== 0;
  }

  #outside(cuts: readonly Cut[]): Token[] {
    return this.#written.filter((token) => !cuts.some((cut) => isIn(token, cut)));
  }

  /** A stretch of the text. One cut may lie inside another, or reach past the stretch. */
  #edited(cuts: readonly Cut[], from = 0, to = Infinity): string {
    const whole = `${this.#source.text}\n`;
    let edited = '';
    for (const { start, end, text = '' } of cuts.toSorted((a, b) => a.start - b.start)) {
      if (start >= to) break;
      if (start >= from) edited += whole.slice(from, start) + text;
      from = Math.max(from, end);
    }
    return edited + whole.slice(from, to);
  }

  /** Takes its whole lines, if it has them to itself, and with `takesComments` those above it that have no code. */
  #cutOf({ first, last }: Span, takesComments = false): Cut {
    const written = this.#written;
    const indexOf = ({ offset }: Token) => written.findIndex((token) => token.offset === offset);
    const after = written[indexOf(last) + 1];
    let before = indexOf(first) - 1;
    if (after.kind !== 'newline' || (written[before]?.kind ?? 'newline') !== 'newline')
      return { start: first.offset, end: last.offset + last.text.length };
    while (takesComments && written[before - 1]?.kind === 'newline' && this.#isIncluded(written[before].line))
      before--;
    return { start: (written[before]?.offset ?? -1) + 1, end: after.offset + 1 };
  }

  #stageCuts(): Cut[] {
    const { nodes, typing } = translate(this.#source);
    const inBlock = new Set<Node>(nodes.flatMap((node) => (node.kind === 'block' ? node.body : [])));
    const hasEffect = (node: Node) => {
      const typed = node.kind === 'call' ? typing.expressions.get(node) : undefined;
      return (
        node.kind === 'assign' || node.kind === 'step' || (typed?.kind === 'call' && !typed.routine.builtIn)
      );
    };
    /** An `if` that guards nothing else goes with its call. */
    const guardOf = (call: Node) =>
      nodes.find(
        (node) =>
          node.kind === 'if' &&
          node.yes === call &&
          !node.no &&
          isWritten(node) &&
          !nodesIn([node.condition]).some(hasEffect),
      );
    return stageCallsIn(nodes).map((call) => {
      const whole = guardOf(call) ?? call;
      return inBlock.has(whole)
        ? this.#cutOf(whole)
        : { start: call.first.offset, end: call.last.offset + 1, text: '{}' };
    });
  }

  /** The included functions and constants that no remaining word names. */
  #unusedCuts(): Cut[] {
    const { tokens } = this;
    const included = translate(this.#source).declarations.filter(
      (node) => this.#isIncluded(node.first.line) && isWritten(node) && namesOf(node).length > 0,
    );
    const candidates = included
      .map((node) => {
        const cut = this.#cutOf(node, true);
        return {
          ...cut,
          names: namesOf(node),
          words: tokens.filter((token) => isIn(token, cut)).map(({ text }) => text),
        };
      })
      // A directive inside one may have its partner outside.
      .filter(({ words }) => !words.includes('#'));
    const unused = new Set(candidates);
    const used = new Set(this.#outside([...this.#cuts, ...candidates]).map(({ text }) => text));
    for (const word of used)
      for (const candidate of unused) {
        if (!candidate.names.includes(word)) continue;
        unused.delete(candidate);
        for (const other of candidate.words) used.add(other);
      }
    return [...unused];
  }
}

function namesOf(node: Declaration): string[] {
  if (node.kind === 'function') return node.body && node.name !== 'main' ? [node.name] : [];
  return node.kind === 'variables' && qualifierOf(node.type, 'const') && !node.type.members
    ? node.names.map(({ name }) => name)
    : [];
}
