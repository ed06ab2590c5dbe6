// QML is a tree of objects, whose values are JavaScript expressions.
import { type AnyNode, Parser, tokTypes } from 'acorn';
import { Problem } from '../common/problem.ts';
import { lastLineOf, lineOf, OPTIONS, type Token, tokensOf } from './parse.ts';

/** `name: value`, or `property type name` with or without one. */
export interface QmlBinding {
  name: string;
  type?: string;
  /** Null if it is no expression, but an object or a block. */
  value?: AnyNode | null;
  line: number;
  /** The innermost bracket round it: for an object's own, the object's brace. */
  owner?: Token;
}

/** QML's strings may run over several lines. acorn's plugins replace its methods, which have no types. */
const QmlParser = Parser.extend(
  (Base) =>
    class extends Base {
      // biome-ignore lint/suspicious/noExplicitAny: see above
      readString(this: any, quote: number): void {
        let value = '';
        for (this.pos++; this.input.charCodeAt(this.pos) !== quote; ) {
          if (this.pos >= this.input.length) this.raise(this.start, 'Unterminated string constant');
          if (this.input[this.pos] === '\n') this.curLine++;
          value += this.input[this.pos] === '\\' ? this.readEscapedChar(false) : this.input[this.pos++];
        }
        this.pos++;
        this.finishToken(tokTypes.string, value);
      }
    },
);

/** Those of every object, in order. */
export function bindingsIn(qml: string, file: string): QmlBinding[] {
  const tokens = tokensOf(qml, QmlParser);
  const bindings: QmlBinding[] = [];
  const open: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (['{', '${', '(', '['].includes(token.text)) open.push(token);
    if (['}', ')', ']'].includes(token.text)) open.pop();
    if (token.type !== tokTypes.name) continue;

    const isDeclared = token.text === 'property' && tokens[at + 2]?.type === tokTypes.name;
    const type = isDeclared ? tokens[at + 1].text : undefined;
    if (isDeclared) at += 2;
    let name = tokens[at].text;
    for (; tokens[at + 1]?.text === '.'; at += 2) name += `.${tokens[at + 2]?.text}`;
    const binding: QmlBinding = { name, type, line: lineOf(token), owner: open.at(-1) };
    if (tokens[at + 1]?.text === ':') [binding.value, at] = valueAfter(qml, tokens, at + 1);
    if (isDeclared || binding.value !== undefined) bindings.push(binding);
  }
  if (open.length > 0) {
    const message = 'This QML cannot be read past here. Is a string, a comment or a bracket never closed?';
    throw new Problem('compile', message, { file, line: lastLineOf(tokens[tokens.length - 1]) });
  }
  return bindings;
}

/** As in JavaScript, a value goes on for as long as its expression can. Gives the last token that it takes, too. */
function valueAfter(qml: string, tokens: Token[], colon: number): [value: AnyNode | null, last: number] {
  try {
    const { end, loc } = tokens[colon];
    const options = { ...OPTIONS, preserveParens: true, startLocation: loc?.end };
    const value = QmlParser.parseExpressionAt(qml.slice(end), 0, options);
    let last = colon;
    while (tokens[last].end < end + value.end) last++;
    const next = tokens[last + 1];
    const isEnded =
      lineOf(next) > lastLineOf(value) ? next.text !== '{' : next.text === ';' || next.text === '}';
    return isEnded ? [value, last] : [null, colon];
  } catch {
    return [null, colon];
  }
}

/** The value of a string, or of a template with nothing put in. */
export function stringIn(node?: AnyNode | null): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  const isPlain = node?.type === 'TemplateLiteral' && node.expressions.length === 0;
  return isPlain ? (node.quasis[0].value.cooked ?? undefined) : undefined;
}

/** What each written line of a string adds to its value. */
export function linesOfString(node: AnyNode): string[] {
  const written =
    node.type === 'TemplateLiteral' ? `\`${node.quasis[0].value.raw}\`` : Reflect.get(node, 'raw');
  const lines: string[] = written.slice(1, -1).split(/(?<=\n)/);
  return lines.map(
    (line) => stringIn(QmlParser.parseExpressionAt(written[0] + line + written[0], 0, OPTIONS)) ?? '',
  );
}
