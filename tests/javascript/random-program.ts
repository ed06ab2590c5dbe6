// Programs whose every effect shows in a log, so that any change in what runs, or in what order, is seen.
import { seededDraw } from '../../src/core/state/random-state.ts';

/** Few, so that they hide each other. `$0` is what the inliner would call a variable of its own. */
const NAMES = ['a', 'b', 'c', 'shared', '$0', 'f0'];

/** Functions of which each may call those before it. The last is `main`. */
export function randomProgram(seed: number): string {
  const draw = seededDraw(seed);
  const below = (count: number) => Math.floor(draw() * count);
  const pick = (choices) => choices[below(choices.length)];
  const some = (most: number, make) => Array.from({ length: below(most + 1) }, make);
  const functions = [];

  function expression(depth: number): string {
    if (depth <= 0) return pick([...NAMES.slice(0, 5), 'list[1]', `${below(4)}`, '0.5', 'undefined']);
    const e = () => expression(depth - 1 - below(2));
    const call = () => `${pick(functions) ?? 'log'}(${some(3, e)})`;
    const target = () => pick(['a', 'b', 'shared', `list[${e()} & 1]`, 'log(list).key']);
    return pick([
      call,
      call,
      call,
      () => `log(${e()})`,
      () => `(${e()} ${pick(['+', '-', '*', '<', '===', '&', ',', '&&', '||', '??'])} ${e()})`,
      () => `(${e()} + ${e()} * ${e()})`,
      () => `(${e()} ? ${e()} : ${e()})`,
      () => `(${target()} ${pick(['=', '+=', '*=', '||='])} ${e()})`,
      () => `(${target()}++)`,
      () => `(${pick(['-', '!', 'typeof '])}${e()})`,
      () => `[${e()}, ${pick(['', '...'])}[${e()}], ${e()}][${e()} & 1]`,
      () => `Math.max(${e()}, ${e()})`,
      () => `list.push(${e()})`,
      () => `({ a, b: ${e()} }).${pick(['a', 'b'])}`,
      () => `(${call()}in list)`,
    ])();
  }

  function statement(depth: number, inLoop: boolean): string {
    const e = () => expression(below(4));
    const inner = (isLoop = inLoop) => (draw() < 0.5 ? block : statement)(depth - 1, isLoop);
    const simple = [() => `log(${e()});`, () => `${e()};`, () => `if (${e()}) return ${pick([e(), ''])};`];
    if (inLoop) simple.push(() => `if (${e()}) ${pick(['break', 'continue'])};`);
    const compound = [
      () => `if (${e()}) {${inner()}} else ${inner()}`,
      () => `for (let i = 0; i < 2 && log(${e()}) !== 3; i++) ${inner(true)}`,
      () => `for (const c of [log(1), ${e()}]) ${inner(true)}`,
      () => `switch (${e()}) { case 0: ${inner()} case ${e()}: ${inner()} break; default: ${inner()} }`,
      () => `do ${inner(true)} while (false);`,
    ];
    return pick(depth > 0 ? [...simple, ...compound] : simple)();
  }

  function block(depth: number, inLoop: boolean, end = ''): string {
    const name = pick(NAMES);
    // Its value is seldom allowed to use it too early.
    const tries = Array.from({ length: 9 }, () => expression(2));
    const value = tries.find((text) => !new RegExp(`(?<![\\w$])${name.replace('$', '\\$')}\\b`).test(text));
    const declaration = pick([
      `let ${name} = ${value ?? tries[0]};`,
      `const ${name} = ${value ?? tries[0]};`,
      `let ${name};`,
      `let { length: ${name} = 1 } = [${value ?? tries[0]}];`,
    ]);
    return `{ ${declaration} ${some(3, () => statement(depth, inLoop)).join('\n')} ${end} }`;
  }

  const texts = ['let a = 1, b = 2, c = 3, shared = 4, $0 = 5; const list = [6, 7];'];
  for (const name of ['f0', 'f1', 'f2', 'f3', 'main']) {
    const params = pick(['', 'a', 'a, b', 'b, a, c', `c, b = ${expression(1)}`, 'a, [b, c = a] = [8]']);
    const body = `{ ${block(name === 'main' ? 2 : 1, false, pick([`return ${expression(3)};`, '']))} }`;
    texts.push(
      pick([
        `function ${name}(${params}) ${body}`,
        `const ${name} = (${params}) => ${body};`,
        `const ${name} = (${params}) => ${expression(3)};`,
      ]),
    );
    functions.push(name);
  }
  return texts.join('\n');
}
