import { describe, expect, test } from 'vitest';
import { Session } from '../../src/hosts/node/session.ts';
import { useSession } from '../support/session.ts';
import { jobWith, verifyJob } from '../support/shaders.ts';

const session = useSession();

/** `lines` start at line 4, and leave their answer in `v`. `x` runs from -12 to 11. */
const shader = (...lines: string[]) => `#version 300 es
precision highp float; out vec4 colour;
void main() { float x = floor(gl_FragCoord.x) - 12.0, v;
${lines.join('\n')}
colour = vec4(vec3(v), 1.0); }`;

async function findingsOf(files, reference, on = session) {
  const texts = typeof files === 'string' ? { 'a.frag': files } : files;
  return (await verifyJob(on, jobWith(texts, { reference }))).findings;
}
const GREY = { pixel: () => 0.5 };
const named = (line: number, message: RegExp, file = /a\.frag$/) => ({
  kind: 'non-finite',
  file: expect.stringMatching(file),
  line,
  message: expect.stringMatching(message),
});

describe('the line that first made it', () => {
  test.each([
    [['float root = sqrt(x);', 'v = 0.5 + root;'], 4, /sqrt\(-12\)/],
    [['float guarded = sqrt(x - 1.0);', 'v = x < 1.0 ? 0.5 : guarded;', 'v += sqrt(x);'], 6, /sqrt\(-12\)/],
    [['float e = exp(x * 20.0);', 'v = e / (1.0 + e);'], 4, /exp\(\d+\) overflows/],
    [['float k = 1.0 / x;', 'v = k;'], 4, /1 \/ 0 is infinite/],
    [['v = x;', 'for (int i = 0; i < 40; i++)', 'v = v * v - v;'], 6, /overflows/],
    [['float a = sqrt(x);', 'float b = sqrt(x - 1.0);', 'v = b + a;'], 4, /sqrt\(-12\)/],
    [['float root = sqrt(-x);', 'v = dFdx(root);'], 4, /At pixel 13, 0: sqrt\(-1\)/],
  ])('%j', async (lines, line, message) => {
    expect((await findingsOf(shader(...lines), GREY))[0]).toMatchObject(named(line, message));
  });

  test('in an included file', async () => {
    const files = {
      'a.frag': '#include "b.glsl"\nvoid mainImage(out vec4 o, vec2 p) { o = vec4(root(p.x - 9.0)); }',
      'b.glsl': 'float root(float x) {\n  return sqrt(x); }',
    };
    expect((await findingsOf(files, GREY))[0]).toMatchObject(named(2, /sqrt/, /b\.glsl$/));
  });

  test('when only the GPU makes it, past an undefined operation that this GPU gets right', async () => {
    const swiftShader = new Session({ driver: 'swiftshader' });
    const text = shader(
      'float square = pow(x - 20.0, 2.0);',
      'float light = tanh(x * 20.0);',
      'v = max(0.0, light) + square / 1e4;',
    );
    const findings = await findingsOf(text, { self: true }, swiftShader).finally(() => swiftShader.close());
    expect(findings[0]).toMatchObject(named(5, /tanh\(-240\)/));
  });

  test("is none of the shader's when only the reference has it", async () => {
    const [finding] = await findingsOf(shader('float unused = sqrt(x);', 'v = 0.5;'), {
      pixel: () => Number.NaN,
    });
    expect(finding).toMatchObject({
      kind: 'non-finite',
      message: expect.stringContaining('reference made it'),
    });
    expect(finding.line).toBeUndefined();
  });
});

describe('the third picture', () => {
  const ROOT = shader('v = sqrt(x) / 4.0;');
  const kindsOf = async (pixel) => (await findingsOf(ROOT, { pixel })).map(({ kind }) => kind);

  test('is not asked for when both sides are NaN in the same pixels', async () => {
    expect(await kindsOf((x) => Math.sqrt(Math.floor(x) - 12) / 4)).toEqual(['non-finite', 'undefined']);
  });

  test.each([
    ['beside the NaN that both sides have', (x) => Math.sqrt(Math.floor(x) - 12) / 5],
    ['where the shader is NaN wherever it runs', (x) => Math.sqrt(Math.max(Math.floor(x) - 12, 0)) / 4],
  ])('blames the port %s', async (_, pixel) => {
    expect(await kindsOf(pixel)).toEqual(['non-finite', 'port', 'undefined']);
  });
});
