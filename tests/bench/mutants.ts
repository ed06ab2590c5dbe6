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

/** Floats change by a tenth, and by a hundredth. */
function changesOf(token, isFloat) {
  if (Object.hasOwn(SWAPS, token)) return [SWAPS[token]];
  const floats = [0.1, 0.01].map((by) => (Number(token) * (1 + by) || by).toFixed(6));
  return isFloat ? floats : [String(Number(token) + 1)];
}

/** Every change of one constant or operator in a shader's own file. */
export function mutantsOf(shader) {
  const code = codeOf(shader.text);
  const wordsOn = (row) => code.filter(({ line }) => line === row).map(({ text }) => text);
  return code.flatMap(({ text: token, offset: index, line: row, spaced }, at) => {
    const [isNumber, fraction] = /^\d+(\.\d+)?$/.exec(token) ?? [];
    const isOperator = Object.hasOwn(SWAPS, token) && spaced && code[at + 1].spaced;
    if (!(isNumber || isOperator) || shader.origins[row - 1][0] !== 0 || isLeftAlone(wordsOn(row))) return [];
    const { file, line } = placeOf(shader, row);
    return changesOf(token, fraction).map((change) => ({
      name: `${file}:${line} ${token} to ${change}`,
      shader: {
        ...shader,
        text: shader.text.slice(0, index) + change + shader.text.slice(index + token.length),
      },
    }));
  });
}

/** The whole picture, moved along each axis by a quarter, a half and a whole pixel. */
export function shiftsOf(shader) {
  const places = codeOf(shader.text).filter(({ text }) => text === 'gl_FragCoord');
  return ['0.25, 0', '0, 0.25', '0.5, 0', '0, 0.5', '1, 0', '0, 1'].map((by) => ({
    name: `${shader.files[0]} moved by ${by}`,
    shader: {
      ...shader,
      text: places.reduceRight(
        (text, { offset, text: word }) =>
          `${text.slice(0, offset)}(${word} + vec4(${by}, 0, 0))${text.slice(offset + word.length)}`,
        shader.text,
      ),
    },
  }));
}
