import type { SketchInfo } from '../../../src/core/sketch/info.ts';
import { defaultState, formatSize, MAX_PAGE_SIDE, type Size } from '../../../src/core/state/state.ts';
import { clamp } from '../../../src/library/built-ins.ts';

const USUAL = ['64x64', '256x256', '512x512', '1024x1024', '2048x2048', '1280x720', '1920x1080'];

/** The usual ones, after the sketch's own if that is another. */
export function sizesOf(info: SketchInfo): string[] {
  const own = formatSize(defaultState(info));
  return USUAL.includes(own) ? USUAL : [own, ...USUAL];
}

export const sizeList = (sizes: string[]) => [
  ...sizes.map((value) => ({ text: value.replace('x', ' × '), value })),
  { text: 'match the screen', value: 'screen' },
  { text: 'other', value: 'other' },
];

/** The size, of the same shape, at which a pixel of the picture is one of the screen. */
export function screenSize({ width, height }: Size): Size {
  const panes = [...document.querySelectorAll('.pane')].map((pane) => pane.getBoundingClientRect().width);
  const scale = Math.min(
    (Math.max(...panes) * devicePixelRatio) / width,
    MAX_PAGE_SIDE / Math.max(width, height),
  );
  const side = (length: number) => clamp(Math.round(length * scale), 1, MAX_PAGE_SIDE);
  return { width: side(width), height: side(height) };
}
