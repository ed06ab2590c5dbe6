// Seeded programs whose every result the language defines exactly: whole numbers, and floats that stay small and whole.
import { hash } from '../../src/library/hash.ts';

const PRELUDE = `#version 300 es
precision highp float; precision highp int;
uniform int u_seed; out vec4 colour;
struct Pair { int n; ivec3 v; };
const int TABLE[12] = int[](3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8);
int g; int big[40]; Pair pairs[3]; mat2 m;
bool bump(inout int n) { n += 3; return (n & 4) == 0; }`;

export function generate(seed: number): string {
  let state = hash(seed);
  const below = (count: number) => hash(state++) % count;
  const pick = (...ways) => {
    const way = ways[below(ways.length)];
    return typeof way === 'function' ? way() : way;
  };
  let functions = 0;
  let counters: string[] = [];
  let names = 0;

  const index = (count: number) => pick(`${below(count)}`, () => `(${int(1)} & 255) % ${count}`);
  const place = () =>
    pick(
      'a',
      'b',
      'c',
      'a',
      'g',
      'v.y',
      'p.n',
      () => `v.zxy[${index(3)}]`,
      () => `big[${index(40)}]`,
      () => `small[${index(4)}]`,
      () => `pairs[${index(3)}].v[${index(3)}]`,
    );
  const vector = (depth: number) =>
    depth === 0
      ? pick('v', 'v.zzx', 'p.v', () => `pairs[${index(3)}].v`)
      : pick(
          () => `ivec3(${int(depth - 1)}, ${vector(depth - 1)})`,
          () =>
            `(${vector(depth - 1)} ${pick('+', '-', '*', '^')} ${pick(
              () => int(depth - 1),
              () => vector(depth - 1),
            )})`,
          () => `${pick('min', 'max')}(${vector(depth - 1)}, ${int(depth - 1)})`,
          () => `(${bool(depth - 1)} ? ${vector(depth - 1)} : ${vector(depth - 1)})`,
        );
  const float = (depth: number) => `float((${int(depth)} & 31) - 16)`;
  const int = (depth: number) =>
    depth === 0
      ? pick('a', 'b', 'c', 'u_seed', 'g', 'v.x', 'p.n', `${below(20)}`, ...counters, ...counters)
      : pick(
          () => int(0),
          place,
          () => `(${int(depth - 1)} ${pick('+', '-', '*', '&', '|', '^')} ${int(depth - 1)})`,
          () =>
            `((${int(depth - 1)} & 4095) ${pick('/', '%')} ${pick(`${1 + below(9)}`, () => `((${int(depth - 1)} & 15) + 1)`)})`,
          () => `(${int(depth - 1)} ${pick('<<', '>>')} (${int(depth - 1)} & 15))`,
          () => `int(uint(${int(depth - 1)}) ${pick('/ 7u', '% 1000u', '>> 3', '* 2654435761u')})`,
          () => `(${bool(depth - 1)} ? ${int(depth - 1)} : ${int(depth - 1)})`,
          () => `TABLE[${index(12)}]`,
          () => `${vector(depth - 1)}.${pick('x', 'y', 'z')}`,
          () =>
            `int(${pick('min', 'max', 'step')}(${float(depth - 1)} * 0.5, (m * vec2(${float(depth - 1)}, 2))[${index(2)}]))`,
        );
  const bool = (depth: number) =>
    pick(
      () => `((${int(depth)} & 7) ${pick('<', '>', '==', '!=', '<=', '>=')} ${below(8)})`,
      () => `(${int(depth)} < ${int(0)})`,
      () =>
        depth
          ? `(${bool(depth - 1)} ${pick('&&', '||', '^^')} !${bool(depth - 1)})`
          : `(u_seed > ${below(3)})`,
      () => (depth ? `any(lessThan(${vector(depth - 1)}, v))` : '(p == pairs[1])'),
    );

  const block = (depth: number, exits: string[]) =>
    `{\n${Array.from({ length: 1 + below(3) }, () => statement(depth, exits)).join('\n')}\n}`;
  const loop = (depth: number, exits: string[]) => {
    const i = `i${names++}`;
    const count = pick(`${1 + below(4)}`, '(u_seed + 2)', `(${pick('a', 'b')} & 3)`);
    counters = [...counters, i];
    const body = block(depth, [...exits, 'break;', 'break;', 'continue;']);
    counters = counters.slice(0, -1);
    return pick(
      `for (int ${i} = 0; ${i} < ${count}; ${i}++) ${body}`,
      `for (int ${i} = 0; ${i} < ${count}; ${i}++) ${body}`,
      `{ int ${i} = 0; while (${i}++ < ${count}) ${body} }`,
      `{ int ${i} = 0; do ${body} while (++${i} < ${count}); }`,
    );
  };
  const simple = () =>
    pick(
      () => `${place()} = ${int(2)};`,
      () => `${place()} ${pick('+=', '^=', '-=')} ${int(2)};`,
      () => `${place()}++;`,
      () => `${pick('v', 'v.yzx', 'p.v')} = ${vector(2)};`,
      () => pick(`p = pairs[${index(3)}];`, `pairs[${index(3)}] = Pair(${int(1)}, v);`),
      () => `m[${index(2)}][${index(2)}] = ${float(1)};`,
      () => `if (${bool(0)} ${pick('&&', '||')} bump(${pick('a', 'b', 'g')})) c++;`,
      () => (functions ? `c = f${below(functions)}(${int(1)}, ${pick('a', 'b', 'v.z')}, p.n);` : 'a += b;'),
    );
  const statement = (depth: number, exits: string[]) =>
    depth === 0
      ? simple()
      : pick(
          simple,
          () =>
            `if (${bool(1)}) ${block(depth - 1, exits)}${pick('', () => ` else ${block(depth - 1, exits)}`)}`,
          () => `if (${bool(1)}) { ${simple()} ${pick(...exits)} }`,
          () => loop(depth - 1, exits),
          () => {
            const inner = [...exits.filter((exit) => exit !== 'continue;'), 'break;'];
            const labels = ['case 0:', 'case 2: case 1:', 'default:', 'case 5:'].slice(below(2));
            return `switch (${int(1)} & 7) {\n${labels.map((label) => `${label} ${block(depth - 1, inner)} ${pick('break;', 'break;', '')}`).join('\n')}\n}`;
          },
        );

  const LOCALS = 'ivec3 v = ivec3(a, b, 7); Pair p = Pair(b, v); int small[4] = int[](a, 1, b, 2);';
  const SUM =
    '(a + 3 * b + 5 * v.x + 7 * v.y + 9 * v.z + 11 * p.n + p.v.y + small[0] + 13 * small[1] + small[2] - small[3])';
  const parts = [PRELUDE];
  for (; functions < 2; functions++) {
    const body = block(2, ['return a ^ c;', 'return 5;']);
    parts.push(
      `int f${functions}(int a, inout int b, out int c) { c = 1; ${LOCALS}\n${body}\nreturn ${SUM}; }`,
    );
  }
  const exits = ['a = -a;', 'return;', 'if (a == b) discard;'];
  parts.push(`void main() {
int a = int(gl_FragCoord.x), b = int(gl_FragCoord.y), c = a * b; ${LOCALS}
colour = vec4(0.5);
${block(3, exits)}
${block(3, exits)}
${loop(2, exits)}
for (int i = 0; i < 40; i++) g = g * 31 + big[i] + pairs[i % 3].v[i / 3 % 3];
colour = vec4(ivec4(${SUM}, c, g, m[0][1] + m[1][0]) & 0xffff);
}`);
  return parts.join('\n');
}
