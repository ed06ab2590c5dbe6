import { beforeAll, expect, test } from 'vitest';
import { inBrowser } from '../bench/in-browser.ts';
import { sharedBrowser } from '../support/browser.ts';
import { writeSketch } from '../support/files.ts';
import { useSession } from '../support/session.ts';
import { make } from './jobs.ts';

const session = useSession();

// The top shows the time and the steps, and the bottom a colour, opaque and half transparent.
const clock = writeSketch(
  `params: { steps: { type: 'integer', default: 0, min: 0, max: 14 } },
  pixel(x, y, u) {
    if (y > u.height / 2) return x < u.width / 2 ? u.time : u.steps / 16;
    return [0.8, 0.4, 0.2, x < u.width / 2 ? 1 : 0.5];
  }`,
  '',
);

const CASES = {
  mp4: [
    { size: '96x64', time: '0.25' },
    { duration: 0.5, fps: 24 },
  ],
  webm: [
    { size: '65x49', set: { steps: '12' } },
    { ending: 'webm', duration: 0.4, fps: 10 },
  ],
  paced: [
    { size: '65x49', set: { steps: '3' } },
    { duration: 0.2, fps: 29.97, stepsPerFrame: 2.5 },
  ],
};
let videos: Record<string, object>;

beforeAll(async () => {
  const files = [];
  for (const [choices, options] of Object.values(CASES))
    files.push([...(await make(session, 'video', clock, choices, options)).bytes]);
  const decoded = await inBrowser('tests/export/decode-video.ts', files, {}, await sharedBrowser());
  videos = Object.fromEntries(Object.keys(CASES).map((name, index) => [name, decoded[index]]));
});

const stepsIn = ({ frames }) => frames.map(({ quarters }) => Math.round((quarters[1][1] / 255) * 16));

test('every frame is there, at its own time and showing it', () => {
  const { format, size, frames } = videos.mp4;
  expect([format, size, frames.length]).toEqual(['MP4', [96, 64], 12]);
  frames.forEach(({ timestamp, quarters }, index) => {
    expect(timestamp).toBeCloseTo(index / 24, 4);
    expect(Math.round((quarters[0][1] / 255 - 0.25) * 24) + 0).toBe(index);
  });
});

test.each(Object.keys(CASES))('%s keeps its colours, the right way up and over black', (name) => {
  const [, , opaque, half] = videos[name].frames[1].quarters;
  const wanted = [204, 102, 51, 255, 102, 51, 26, 255];
  expect(Math.max(...[...opaque, ...half].map((byte, i) => Math.abs(byte - wanted[i])))).toBeLessThanOrEqual(
    4,
  );
});

test('steps grow up to those chosen, or count on from them up to their end', () => {
  expect([videos.webm.format, videos.webm.size]).toEqual(['WebM', [65, 49]]);
  expect(stepsIn(videos.webm)).toEqual([0, 4, 8, 12]);
  expect(stepsIn(videos.mp4)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  expect(stepsIn(videos.paced)).toEqual([3, 5, 8, 10, 13, 14]);
});

test('a GIF loops at a true pace, keeps a few colours exactly, and follows many as they change', async () => {
  const shades = writeSketch(
    `params: { blue: { type: 'number', default: 0, min: 0, max: 1 } },
    pixel: (x, y, u) => (u.time < 0.02 ? [(x - 0.5) / 255, 1, 1, y > 1 ? 1 : 0] : [(x - 0.5) / 255, (y - 0.5) / 255, u.blue])`,
    '',
  );
  const options = { ending: 'gif', duration: 4 / 30, vary: { blue: '0..1..0' } };
  const { bytes } = await make(session, 'video', shades, { size: '96x64' }, options);
  const [{ repetitionCount, frames }] = await inBrowser(
    'tests/export/decode-video.ts',
    [[...bytes]],
    {},
    await sharedBrowser(),
  );
  expect([repetitionCount, ...frames.map(({ duration }) => duration)]).toEqual([Infinity, 30, 40, 30, 30]);

  const errorsOf = (frame, colour) =>
    frames[frame].pixels
      .split(',')
      .map((byte, at) =>
        Math.abs(byte - [...colour((at >> 2) % 96, 63 - Math.floor(at / 384)), 255][at & 3]),
      );
  expect(Math.max(...errorsOf(0, (x, y) => (y > 0 ? [x, 255, 255] : [0, 0, 0])))).toBe(0);
  // 256 colours over 96 by 64 shades lie up to 8 apart.
  for (const [frame, blue] of [
    [1, 128],
    [2, 255],
    [3, 128],
  ])
    expect(Math.max(...errorsOf(frame, (x, y) => [x, y, blue]))).toBeLessThanOrEqual(8);
});

test('refuses what it cannot film before it starts an encoder', async () => {
  const refusal = (target, choices, options) =>
    expect(make(session, 'video', target, choices, { ...options, openEncoder: undefined })).rejects;
  await refusal(clock, { size: '4098x2' }).toThrow(/up to 4096/);
  await refusal(clock, {}, { fps: 0 }).toThrow(/fps takes a number from 1 to 120/);
  await refusal('fbm', {}, { stepsPerFrame: 2 }).toThrow(/no parameter "steps"/);
});
