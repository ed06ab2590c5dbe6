import { BINARY, PRECEDENCE } from './operators.ts';
import { isName } from './tokens.ts';

const DEEPEST = 200;

/** The value of a whole-number expression, as `#if` and array sizes have them. NaN if it is none. */
export function wholeValue(words: readonly string[], lookUp: (name: string) => number): number {
  let at = 0;
  let isValid = true;

  function operand(depth: number): number {
    const word = depth < DEEPEST ? words[at++] : undefined;
    if (word === '(') {
      const value = expression(0, depth + 1);
      isValid &&= words[at++] === ')';
      return value;
    }
    if (word === '+') return operand(depth + 1);
    if (word === '-') return -operand(depth + 1);
    if (word === '~') return ~operand(depth + 1);
    if (word === '!') return Number(operand(depth + 1) === 0);
    const value = word === undefined ? NaN : isName(word) ? lookUp(word) : literal(word);
    isValid &&= Number.isInteger(value);
    return value;
  }

  function expression(above: number, depth: number): number {
    let value = operand(depth);
    for (let level = PRECEDENCE.get(words[at]); level && level > above; level = PRECEDENCE.get(words[at]))
      value = Number(BINARY[words[at++]](value, expression(level, depth + 1)));
    return value;
  }

  const value = expression(0, 0);
  return isValid && at === words.length && Number.isFinite(value) ? value : NaN;
}

const literal = (word: string): number => Number(word.replace(/u$/i, '').replace(/^0(?=\d)/, '0o'));
