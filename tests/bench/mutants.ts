import { blankComments, lineAt, placeOf } from '../../src/glsl/source/source.ts';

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
const TOKEN = /(?<![\w.])\d+(\.\d+)?(?![\w.])|(?<= )(?:[-+*/]|[<>]=?|[=!]=|&&|\|\|)(?= )/g;
// Declarations would not compile, and a changed loop might not end.
const LEFT_ALONE = /^\s*(#|uniform\b|precision\b|stage\()|\b(for|while) \(/;

/** Every change of one constant or operator in a shader's own file. Floats change by a tenth, and by a hundredth. */
export function mutantsOf(shader) {
  const code = blankComments(shader.text);
  const lines = code.split('\n');
  return [...code.matchAll(TOKEN)].flatMap(({ 0: token, 1: fraction, index }) => {
    const row = lineAt(code, index);
    if (shader.origins[row - 1][0] !== 0 || LEFT_ALONE.test(lines[row - 1])) return [];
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
