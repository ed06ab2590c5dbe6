// Sliders and pads take a finger's place as soon as it lands, though it may have come to scroll the page.
import type { Point } from '../../../src/core/sketch/params.ts';

/** Tweakpane's slider, number grip, point pad and colour pads, the page's own sliders, and a picture to pick from. */
const DRAGGED = '.tp-sldv, .tp-txtv_k, .tp-p2dpv_p, .tp-svpv, .tp-hplv, [type=range], [data-picks=true]';
const HELD = ['pointerdown', 'pointermove', 'touchstart', 'touchmove', 'input', 'touchend'] as const;

/** In CSS pixels. A browser starts to scroll at about this distance. */
const SLOP = 10;

export const placeOf = ({ clientX, clientY }: MouseEvent): Point => [clientX, clientY];
export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const isSideways = (from: Point, to: Point): boolean =>
  Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]);

let holding: AbortController | undefined;

function press(event: PointerEvent): void {
  if (!event.isTrusted || !event.isPrimary) return;
  holding?.abort();
  const target = event.target as HTMLElement;
  if (event.pointerType !== 'mouse' && target.closest(DRAGGED)) holding = holdBack(target, placeOf(event));
}
addEventListener('pointerdown', press, true);

/** Keeps a touch from its control until it has moved sideways, or ended as a tap. One that scrolls never gets there. */
function holdBack(target: HTMLElement, from: Point): AbortController {
  const end = new AbortController();
  const on = <T extends keyof HTMLElementEventMap>(
    type: T,
    listen: (event: HTMLElementEventMap[T]) => void,
  ) => target.addEventListener(type, listen, { capture: true, signal: end.signal });
  const held: Event[] = [];
  let isScroll = false;

  // The browser moves its own slider before it tells anyone.
  const slider = target instanceof HTMLInputElement ? target : { value: '' };
  const resting = slider.value;
  let landed = resting;
  on('input', () => {
    [landed, slider.value] = [slider.value, resting];
  });

  const letThrough = () => {
    end.abort();
    slider.value = landed;
    for (const event of held) target.dispatchEvent(event);
  };
  on('pointermove', (event) => {
    if (isScroll || distance(from, placeOf(event)) <= SLOP) return;
    isScroll = !isSideways(from, placeOf(event));
    if (!isScroll) letThrough();
  });
  on('pointerup', () => {
    if (isScroll) return;
    // A browser follows a tap with a mouse's events, unless it is told that the touch was taken.
    if (slider !== target)
      target.addEventListener('touchend', (event) => event.preventDefault(), { once: true });
    letThrough();
  });
  on('touchend', () => setTimeout(() => end.abort()));
  for (const type of HELD)
    on(type, (event) => {
      event.stopImmediatePropagation();
      held.push(event);
    });
  return end;
}
