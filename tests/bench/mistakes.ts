// One mistake at a time, in a shader or a script. Each lies within one line, and keeps every line's number.
import { translate } from '../../src/glsl/passes/translate.ts';
import { isOwnLine, placeOf } from '../../src/glsl/source/source.ts';
import { isMatrix } from '../../src/glsl/types/type.ts';
import { operatorBetween } from '../../src/javascript/instrument.ts';
import { readScript } from '../../src/javascript/script.ts';
import { callsIn, nameOf, nodesIn } from '../../src/javascript/tree.ts';
import { spliceLine, swapped } from '../../src/tools/diagnosis/edits/splice.ts';

const OPPOSITES = ['+ -', '* /', '+= -=', '*= /=', '< <=', '> >=', '== !=', '=== !==', '&& ||', '& |'];
const OPERATORS = new Map([
  ...OPPOSITES.flatMap((each) => [each.split(' '), each.split(' ').reverse()]),
  ...['^ |', '^= |=', '<< >>', '>> <<'].map((each) => each.split(' ')),
]);
/** Functions of one argument that are easily left out. */
const FORGOTTEN = ['floor', 'trunc', 'abs', 'fract', 'sqrt', 'normalize'];
const TRIGONOMETRY = ['sin', 'cos'];

/** The kinds that change one token. The others are slips that people make in porting. */
export const TOKEN_KINDS = ['operator', 'constant'];

/** Floats change by a tenth and by a hundredth, and integers by one. */
function constants(range, value, isFloat, suffix = '') {
  const floats = [0.1, 0.01].map((by) => (value * (1 + by) || by).toPrecision(7));
  return (isFloat ? floats : [value + 1]).map((to) => ['constant', [range, to + suffix]]);
}

const operators = (range, operator) =>
  OPERATORS.has(operator) ? [['operator', [range, ` ${OPERATORS.get(operator)} `]]] : [];

function inCall(text, name, callee, args) {
  const mistakes = [];
  if (args.length > 1) mistakes.push(['swapped arguments', ...swapped(text, args[0], args[1])]);
  if (args.length === 1 && FORGOTTEN.includes(name)) mistakes.push(['missing call', [callee, '']]);
  if (args.length === 1 && TRIGONOMETRY.includes(name))
    mistakes.push(['degrees', [args[0], `(${text.slice(...args[0])}) * 57.29578`]]);
  return mistakes;
}

const oneTurnShort = (text, operator, limit, one) =>
  ['<', '<='].includes(operator) ? [['short loop', [limit, `(${text.slice(...limit)}) - ${one}`]]] : [];

/** Each as its kind, its line, and the whole text with it. */
function applied(text, mistakes) {
  const lines = text.split('\n');
  const all = mistakes.flatMap(([kind, ...splices]) => {
    const { line, after } = spliceLine(text, splices) ?? {};
    return line ? { kind, line, after, text: () => lines.with(line - 1, after).join('\n') } : [];
  });
  // A macro's tokens come up at each of its uses.
  return [...new Map(all.map((each) => [`${each.line} ${each.after}`, each])).values()];
}

/** In all of a shader's own lines. A mistake in Diptych's library would be named at the call, so that is left alone. */
export function shaderMistakes(source) {
  const { text } = source;
  const { nodes, typing } = translate(source);
  const rangeOf = ({ first, last }) => [first.offset, last.offset + last.text.length];
  const typeOf = (node) => typing.expressions.get(node)?.type ?? {};
  const mistakesIn = (node) => {
    const head = rangeOf({ first: node.at, last: node.at });
    if (text.slice(...head) !== node.at.text) return [];
    if (node.kind === 'literal' && node.type !== 'bool')
      return constants(head, node.value, node.type === 'float', node.type === 'uint' ? 'u' : '');
    if (node.kind === 'call') return inCall(text, node.name, head, node.args.map(rangeOf));
    if (node.kind === 'loop' && node.condition?.kind === 'binary') {
      const { operator, right } = node.condition;
      return oneTurnShort(text, operator, rangeOf(right), typeOf(right).scalar === 'float' ? '1.0' : '1');
    }
    if (node.kind !== 'binary' && node.kind !== 'assign') return [];
    const isOfMatrix = node.at.text === '*' && [node.left, node.right].map(typeOf).some(isMatrix);
    return isOfMatrix
      ? [['transposed matrix', ...swapped(text, rangeOf(node.left), rangeOf(node.right))]]
      : operators(head, node.at.text);
  };
  return applied(text, nodes.flatMap(mistakesIn))
    .filter(({ line }) => isOwnLine(source, line))
    .map((mistake) => ({ ...mistake, ...placeOf(source, mistake.line), role: 'candidate' }));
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

/** All but what is shared, and the functions that only it calls. */
function paintingNodes(program) {
  const all = nodesIn(program);
  const outside = (parts) =>
    all.filter((node) => !parts.some(({ start, end }) => start <= node.start && node.end <= end));
  const shared = all.filter((node) => node.type === 'Property' && SHARED.includes(nameOf(node)));
  let uncalled = program.body.filter(({ type }) => type === 'FunctionDeclaration');
  for (;;) {
    const nodes = outside([...shared, ...uncalled]);
    const names = new Set(nodes.filter(({ type }) => type === 'Identifier').map(nameOf));
    if (!uncalled.some(({ id }) => names.has(id.name))) return nodes;
    uncalled = uncalled.filter(({ id }) => !names.has(id.name));
  }
}

/** In plain JavaScript. */
export function scriptMistakes(text, file) {
  const nodes = paintingNodes(readScript(text, 'plain.js').program);
  const rangeOf = ({ start, end }) => [start, end];
  const mistakesIn = (node) => {
    if (node.type === 'Literal' && typeof node.value === 'number')
      return constants(rangeOf(node), node.value, !Number.isInteger(node.value) || node.raw.includes('.'));
    if (node.type === 'ForStatement' && node.test?.right)
      return oneTurnShort(text, node.test.operator, rangeOf(node.test.right), '1');
    if (node.type === 'CallExpression') {
      const [name, args] = [nameOf(node.callee), node.arguments.map(rangeOf)];
      const product = args.map((each) => `(${text.slice(...each)})`).join(' * ');
      return name === 'imul'
        ? [['missing imul', [rangeOf(node), `(${product})`]]]
        : inCall(text, name, rangeOf(node.callee), args);
    }
    if (!node.operator || !node.left) return [];
    const head = operatorBetween(text, node.left, node.right);
    return node.operator === '>>>' ? [['signed shift', [head, '>>']]] : operators(head, node.operator);
  };
  return applied(text, nodes.flatMap(mistakesIn)).map((mistake) => ({ ...mistake, file, role: 'reference' }));
}
