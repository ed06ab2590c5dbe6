import { expect, it } from 'vitest';
import { readShader } from '../../src/glsl/passes/read.ts';
import { readText } from '../../src/hosts/node/files/read.ts';
import { withExcerpts } from '../../src/tools/catalogue/excerpts/excerpts.ts';
import { FINISHED_SKETCHES } from '../support/catalogue.ts';
import { useSession } from '../support/session.ts';

const session = useSession();

/** For each twin: the lines of the stage "s", and those of the picture. */
function excerptsOf(script: string, glsl: string) {
  const shader = readShader({ file: 'a.frag', text: glsl }, () => undefined);
  const twins = { info: { stages: { s: {} } }, shader: { source: shader } };
  return withExcerpts(twins, { name: 'a.ts', text: script }, { name: 'a.frag', text: glsl }).map(
    ({ excerpts }) => excerpts,
  );
}

const SCRIPT = `export default defineSketch({ pixel(x: number) {
  const sum: number[] = [0];
  { let sum = 9; sum++; } // stage('s', x);
  for (let i = 0; i < 3; i++) {
    const unused = "stage('s', x)";
    sum[0] +=
      x;
  }
  stage('s', sum[0]);
  sum[0] = 5;
  return 1;
} });`;

const SHADER = `void add(inout vec2 to) { to += 1.0; } void main() {
  vec2 sum = vec2(0);
  { float sum = 9.0; sum++; } // stage("s", 1.0);
  for (int i = 0; i < 3; i++) {
    float unused = sum.x;
    add(
      sum);
  }
  stage("s", sum.x);
  sum.x = 5.0;
  gl_FragColor = vec4(1);
}`;

it.each(['\n', '\r\n'])(
  'follows variables through scopes, loops and parts, with lines that end in %j',
  (end) => {
    const wanted = [[2, 4, 6, 7, 8, 9], [11]];
    expect(excerptsOf(SCRIPT.replaceAll('\n', end), SHADER.replaceAll('\n', end))).toEqual([wanted, wanted]);
  },
);

it('has none for a twin that does not parse', () => {
  expect(excerptsOf('export default { pixel: (x) => x }', 'void main() { gl_FragColor = ; }')).toEqual([
    [[], [1]],
    [[], []],
  ]);
});

it('shows more than the mark for every stage of the catalogue, and fits a slide', async () => {
  for (const files of FINISHED_SKETCHES) {
    const twins = await session.load(files.id);
    const sources = [files.sketch, files.shader].map((name) => ({ name, text: readText(name) }));
    for (const { name, text, excerpts } of withExcerpts(twins, ...sources)) {
      for (const numbers of excerpts) {
        const lines = numbers.map((number) => text.split('\n')[number - 1]);
        expect(
          lines.filter((line) => !/stage\(|^\s*\/\//.test(line)),
          name,
        ).not.toEqual([]);
        expect(lines.length, name).toBeLessThan(10);
      }
    }
  }
});
