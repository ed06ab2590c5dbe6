// The integer expressions of #if, #elif and #line.

import { fail } from '../source/error.ts';
import type { Macros } from './macros.ts';
import { BINARY, PRECEDENCE } from './operators.ts';
import type { Rules } from './rules.ts';
import { expected, expectName, integerOf, quote, type Token } from './tokens.ts';

/** The values of the one to `most` expressions on a directive's line, whose last token is the line's end. */
export function evaluateLine(line: Token[], macros: Macros, rules: Rules, most = 1): number[] {
  const end = line[line.length - 1];
  const tokens = macros.expandList(answerDefined(line, macros), end);
  const { isStrict, checkLimit } = rules;
  let at = 0;

  // What a short circuit skips is not `needed`, and may be undefined.
  function operand(needed: boolean, depth: number): number {
    const token = tokens[at++] ?? end;
    checkLimit('nesting', depth, token);
    if (token.text === '+') return operand(needed, depth + 1);
    if (token.text === '-') return -operand(needed, depth + 1) | 0;
    if (token.text === '~') return ~operand(needed, depth + 1);
    if (token.text === '!') return Number(!operand(needed, depth + 1));
    if (token.text === '(') {
      const value = expression(1, needed, depth + 1);
      return tokens[at++]?.text === ')' ? value : fail(token, 'This bracket is never closed.');
    }
    if (token.kind === 'name')
      return needed && isStrict ? fail(token, `${quote(token)} is not a defined macro.`) : 0;
    if (!isStrict && /^\d+\.0*$/.test(token.text)) return Number(token.text) | 0;
    return (integerOf(token) ?? expected('a whole number', token)) | 0;
  }

  function expression(weakest: number, needed: boolean, depth: number): number {
    let left = operand(needed, depth);
    for (;;) {
      const operator = tokens[at] ?? end;
      const { text } = operator;
      const precedence = PRECEDENCE.get(text) ?? 0;
      if (precedence < weakest || (isStrict && text === '^^')) return left;
      at++;
      const decided = text === (left ? '||' : '&&');
      const right = expression(precedence + 1, needed && !decided, depth);
      if (needed && right === 0 && (text === '/' || text === '%')) fail(operator, 'This divides by zero.');
      if (needed && right >>> 0 > 31 && (text === '<<' || text === '>>'))
        fail(operator, `A shift by ${right} is undefined.`);
      left = Number(BINARY[text](left, right)) | 0;
    }
  }

  const values: number[] = [];
  do values.push(expression(1, true, 0));
  while (at < tokens.length && values.length < most);
  if (at < tokens.length) expected('the end of the line', tokens[at]);
  return values;
}

/** Replaces `defined NAME` and `defined(NAME)` by 0 or 1, and drops the line's end. */
function answerDefined(line: Token[], macros: Macros): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < line.length - 1; at++) {
    const token = line[at];
    if (token.text !== 'defined') {
      tokens.push(token);
      continue;
    }
    const bracketed = line[at + 1].text === '(';
    at += bracketed ? 2 : 1;
    const name = expectName(line[at]);
    if (bracketed && line[++at].text !== ')') expected('")"', line[at]);
    tokens.push({ ...token, kind: 'number', text: macros.has(name) ? '1' : '0' });
  }
  return tokens;
}
