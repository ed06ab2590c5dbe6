import { join } from 'node:path';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { check } from '../../src/core/parity/check.ts';
import { wholeOf } from '../../src/core/region.ts';
import { prepareScene } from '../../src/core/scene.ts';
import { applyChoices } from '../../src/core/state/choices.ts';
import { scalarSide } from '../../src/sides/float64/side.ts';
import { explain } from '../../src/tools/diagnosis/explain.ts';
import { folderWith } from '../support/files.ts';
import { useSession } from '../support/session.ts';
import { buffer, picture, toyWith } from '../support/shadertoy.ts';

const session = useSession();

async function sceneOf(json, choices = {}, files = {}) {
  const folder = folderWith({ 'toy.json': typeof json === 'string' ? json : JSON.stringify(json), ...files });
  const target = await session.load(join(folder, 'toy.json'), { reference: { self: true }, folder });
  return prepareScene(target, applyChoices(target.info, { size: '4x4', ...choices }));
}

/** The first pixel's red, green and blue, on the GPU, on simd, and in float64. */
async function expectColour(scene, wanted) {
  const { reference: simd, candidate: gpu } = scene.pair;
  for (const side of [gpu, simd, scalarSide(simd, 'float64')]) {
    const values = await side.open(scene).paint(wholeOf(scene.state));
    expect([...values.subarray(0, 3)]).toEqual(wanted.map((value) => expect.closeTo(value, 2)));
  }
}

test("a tab reads an earlier buffer from this frame, and its own or a later one from the last, whatever the file's order", async () => {
  const toy = toyWith({
    Image: [
      'o = vec4(at(iChannel0), at(iChannel1), at(iChannel2), 0);',
      buffer('A'),
      buffer('B'),
      buffer('C'),
    ],
    'Buffer C': ['o = vec4(at(iChannel0) * 10.0);', buffer('A')],
    'Buffer A': ['o = vec4(at(iChannel0) + 1.0);', buffer('A')],
    'Buffer B': ['o = vec4(at(iChannel0) + float(iFrame) / 8.0);', buffer('C')],
    // Alpha is a number like any other in a buffer.
    Common: 'float at(sampler2D s) { return texelFetch(s, ivec2(0), 0).a; }',
  });
  for (const frame of [1, 2, 5]) {
    const scene = await sceneOf(toy, { frame: String(frame) });
    await expectColour(scene, [frame, (10 + 1 / 8) * (frame - 1), 10 * frame]);
    expect(await check(scene)).toMatchObject({ verdict: 'exact', grid: { cells: 48 } });
  }
});

test('each channel has its own filter and wrap, and mipmaps are those of this frame', async () => {
  // The columns hold 0, 1, 4 and 9, and 16 more in each frame.
  const columns = [
    'o = vec4(floor(p.x) * floor(p.x) + 16.0 * float(iFrame) + 0.0 * texelFetch(iChannel0, ivec2(0), 0).x);',
    buffer('A'),
  ];
  const reading = (code, ...samplers) =>
    toyWith({
      'Buffer A': columns,
      Image: [`o = vec4(${code}, 1);`, ...samplers.map((each) => buffer('A', each))],
    });
  const at = (n) => `texture(iChannel${n}, vec2(1.25, 0.5)).x`;
  const wraps = reading([0, 1, 2].map(at), { filter: 'nearest', wrap: 'repeat' }, { wrap: 'repeat' }, {});
  await expectColour(await sceneOf(wraps), [1, 0.5, 9]);

  const levels =
    'textureLod(iChannel0, vec2(0.25), 1.5).x, texture(iChannel0, p).x, textureLod(iChannel1, vec2(0.25), 2.0).x';
  const mipmaps = reading(levels, { filter: 'mipmap' }, {});
  for (const frame of [1, 2, 3, 4])
    await expectColour(
      await sceneOf(mipmaps, { frame: String(frame) }),
      [2, 3.5, 0.5].map((value) => value + 16 * (frame - 1)),
    );
});

test('a picture is asked for by name, shared by the tabs, and turned as each channel says', async () => {
  const first = 'texelFetch(iChannel0, ivec2(0), 0).x';
  const toy = toyWith({
    'Buffer A': [`o = vec4(${first});`, picture({ vflip: 'false', srgb: 'true' })],
    Image: [
      `o = vec4(${first}, texelFetch(iChannel1, ivec2(0), 0).x, iChannelResolution[1].y + iChannelResolution[0].y, 1);`,
      picture(),
      buffer('A'),
    ],
  });
  await expect(sceneOf(toy).then(check)).rejects.toThrow(
    /\(Buffer A\):2: iChannel0 needs a picture, which was shadertoy\.com\/media\/a\/rock\.jpg.*--set picture1=FILE/,
  );
  const png = encode({ width: 1, height: 2, channels: 1, data: Uint8Array.of(128, 255) });
  await expectColour(await sceneOf(toy, { set: { picture1: 'a.png' } }, { 'a.png': png }), [1, 0.216, 6]);
});

test("the API's form, a keyboard, a sound and a channel that is never read do not stand in the way", async () => {
  const { renderpass } = toyWith({
    'Buffer A': [
      'o = vec4(0.5 + texelFetch(iChannel0, ivec2(32, 0), 0).x);',
      { type: 'keyboard' },
      { type: 'cubemap' },
    ],
    Image: ['o = texture(iChannel0, p);', { ctype: 'buffer', id: 257 }],
  });
  const scene = await sceneOf(
    { Shader: { renderpass: [...renderpass, { type: 'sound', code: '' }] } },
    { time: '3000' },
  );
  await expectColour(scene, [0.5, 0.5, 0.5]);
  expect(scene.pair.warnings[0].message).toContain('Sound tab is left out');
});

test('the first tab that differs between the GPU and simd is named', async () => {
  const copy = (letter) => ['o = texelFetch(iChannel0, ivec2(p), 0);', buffer(letter)];
  const tabs = { 'Buffer A': ['o = p.xyxy;'], 'Buffer C': copy('B'), Image: copy('C') };
  const [right, wrong] = await Promise.all(
    ['', 'o *= 2.0;'].map((slip) =>
      sceneOf(toyWith({ ...tabs, 'Buffer B': [copy('A')[0] + slip, buffer('A')] })),
    ),
  );
  // Two sides of one shader, of which one errs in the middle.
  const { candidate } = right.pair;
  const erring = {
    ...candidate,
    withShader: (alone) =>
      candidate.withShader(
        alone.source === candidate.shader.passes.bufferB
          ? { source: wrong.pair.shader.passes.bufferB }
          : alone,
      ),
  };
  const scene = { ...right, pair: { ...right.pair, candidate: erring } };
  expect((await explain(session, scene, await check(scene)))[0].message).toContain(
    'first pass that differs is bufferB',
  );
});

const reads = 'o = texture(iChannel0, p);';
test.each([
  [toyWith({ Common: '\n\nfloat f() { return nothing; }', Image: ['o = vec4(f());'] }), /\(Common\):3:20: /],
  [
    toyWith({ Common: '\n\n\n', 'Buffer B': ['o = nothing;'], Image: [reads, buffer('B')] }),
    /\(Buffer B\):2:5: /,
  ],
  [toyWith({ 'Buffer A': ['for (;;) o++;'], Image: [reads, buffer('A')] }), /\(Buffer A\):2.*loop/],
  [
    toyWith({ Image: [reads, buffer('C')] }),
    /\(Image\):2: iChannel0 reads the buffer bufferC, and there is none/,
  ],
  [
    toyWith({ Image: ['o = texture(iChannel0, p.xyy);', { type: 'cubemap' }] }),
    /\(Image\):2: iChannel0 is a cube map/,
  ],
  [toyWith({ Image: [reads, { type: 'music' }] }), /iChannel0 is sound, which is not supported/],
  [toyWith({ Common: '' }), /toy\.json: .*no Image tab/],
  [{ renderpass: [{ code: 7 }] }, /renderpass\.0\.code cannot be read/],
  ['{ "renderpass": [', /not whole JSON/],
  ['{}', /neither a Shadertoy nor drafts/],
])('a fault is told where it is: %#', async (json, message) => {
  await expect(sceneOf(json).then(check)).rejects.toThrow(message);
});
