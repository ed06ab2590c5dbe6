import { formatSize, MAX_PAGE_SIDE, type Size } from '../../../src/core/state/state.ts';
import { clamp } from '../../../src/library/built-ins.ts';

const USUAL = ['64x64', '256x256', '512x512', '1024x1024', '2048x2048', '1280x720', '1920x1080'];

export const SIZE_LIST = [
  ...USUAL.map((value) => ({ text: value.replace('x', ' × '), value })),
  { text: 'match the screen', value: 'screen' },
  { text: 'other', value: 'other' },
];

export const sizeOption = (size: Size): string =>
  USUAL.find((usual) => usual === formatSize(size)) ?? 'other';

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
