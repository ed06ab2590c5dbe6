import { codeOf } from '../../src/glsl/preprocessor/tokens.ts';
import { placeOf } from '../../src/glsl/source/source.ts';
import { lineOf, tokensOf } from '../../src/javascript/parse.ts';
import { readScript } from '../../src/javascript/script.ts';
import { callsIn, nameOf, nodesIn } from '../../src/javascript/tree.ts';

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
  '===': '!==',
  '!==': '===',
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
      file,
      line,
      shader: {
        ...shader,
        text: shader.text.slice(0, index) + change + shader.text.slice(index + token.length),
      },
    }));
  });
}

/** What a sketch has besides its `pixel`. Both sides are given the same of it. */
const SHARED = ['order', 'params', 'presets', 'stages', 'tolerance', 'prepare', 'caveats', 'grid', 'step'];

/** A script without its types and its stage marks. Every line keeps its number. */
export function withoutMarks(text, file) {
  const { code, program } = readScript(text, file);
  const marks = callsIn(program).filter(({ callee }) => nameOf(callee) === 'stage');
  const blank = (rest, { start, end }) =>
    rest.slice(0, start) + rest.slice(start, end).replace(/./g, ' ') + rest.slice(end);
  return marks.reduce(blank, code);
}

/** The same changes in plain JavaScript. */
export function scriptMutantsOf(text, file) {
  const { code, program } = readScript(text, 'plain.js');
  const nodes = nodesIn(program);
  const leftAlone = nodes.flatMap((node) => {
    if (node.type === 'ObjectExpression')
      return node.properties.filter((each) => SHARED.includes(nameOf(each)));
    return /^(For|While)Statement$/.test(node.type) ? { start: node.start, end: node.body.start } : [];
  });
  const isBinary = ({ start, end }) =>
    nodes.some(
      ({ type, left, right }) => /^(Binary|Logical)/.test(type) && left.end <= start && end <= right.start,
    );
  return tokensOf(code).flatMap((token) => {
    const { text: word, start, end } = token;
    const [isNumber, fraction] = /^\d+(\.\d+)?$/.exec(word) ?? [];
    if (!isNumber && !(Object.hasOwn(SWAPS, word) && isBinary(token))) return [];
    if (leftAlone.some((range) => range.start <= start && end <= range.end)) return [];
    const line = lineOf(token);
    return changesOf(word, fraction).map((change) => ({
      name: `${file}:${line} ${word} to ${change}`,
      file,
      line,
      text: code.slice(0, start) + change + code.slice(end),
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
