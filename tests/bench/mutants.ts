import { codeOf } from '../../src/glsl/preprocessor/tokens.ts';
import { placeOf } from '../../src/glsl/source/source.ts';

const SWAPS = {
  '+': '-',
  '-': '+',
  '*': '/',
  '/': '*',
  '<': '<=',
  '<=': '<',
  '>': '>=',
  '>=': '>',
  '==': '!=',
  '!=': '==',
  '&&': '||',
  '||': '&&',
};
// Declarations would not compile, and a changed loop might not end.
const isLeftAlone = (words) =>
  ['#', 'uniform', 'precision', 'stage'].includes(words[0]) ||
  words.includes('for') ||
  words.includes('while');

/** Every change of one constant or operator in a shader's own file. Floats change by a tenth, and by a hundredth. */
export function mutantsOf(shader) {
  const code = codeOf(shader.text);
  const wordsOn = (row) => code.filter(({ line }) => line === row).map(({ text }) => text);
  return code.flatMap(({ text: token, offset: index, line: row, spaced }, at) => {
    const [isNumber, fraction] = /^\d+(\.\d+)?$/.exec(token) ?? [];
    const isOperator = Object.hasOwn(SWAPS, token) && spaced && code[at + 1].spaced;
    if (!(isNumber || isOperator) || shader.origins[row - 1][0] !== 0 || isLeftAlone(wordsOn(row))) return [];
    const floats = [0.1, 0.01].map((by) => (Number(token) * (1 + by) || by).toFixed(6));
    const changes = SWAPS[token] ? [SWAPS[token]] : fraction ? floats : [String(Number(token) + 1)];
    const { file, line } = placeOf(shader, row);
    return changes.map((change) => ({
      name: `${file}:${line} ${token} to ${change}`,
      shader: {
        ...shader,
        text: shader.text.slice(0, index) + change + shader.text.slice(index + token.length),
      },
    }));
  });
}
