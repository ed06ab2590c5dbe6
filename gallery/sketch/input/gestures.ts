import type { Point } from '../../../src/core/sketch/params.ts';
import { NO_PIXEL } from '../../../src/core/state/view.ts';
import { tryToTranslate } from '../../../src/glsl/passes/translate.ts';
import { sourcesOf } from '../../../src/glsl/source/source.ts';
import { clamp } from '../../../src/library/built-ins.ts';
import type { Settings } from '../model/settings.ts';
import { centredOn, moved, pixelUnder } from '../model/view.ts';
import { distance, isSideways, placeOf } from './touch.ts';

/** A pointer that strays no further, in CSS pixels, has tapped. */
const TAP_SLOP = 6;
const WHEEL_PIXELS_A_DOUBLING = 120;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};
const ZOOM_KEYS: Record<string, number> = { '+': 2, '=': 2, '-': 0.5, 0: 0 };

/** Drag, pinch, wheel, tap and keys on the panes. Gives the function that ends it. */
export function listenToGestures(panes: HTMLElement, settings: Settings): () => void {
  const end = new AbortController();
  const options = { signal: end.signal, passive: false };
  const pointers = new Map<number, Point>();
  let box = panes.getBoundingClientRect();
  let tapAt: Point | undefined;

  const measure = ({ target }: Event) => {
    box = ((target as Element).closest('.pane') ?? panes).getBoundingClientRect();
  };
  const inPane = ([x, y]: Point): Point => [(x - box.left) / box.width, (box.bottom - y) / box.height];
  const pixelAt = (at: Point) => pixelUnder(settings.camera.value, settings.state.value, inPane(at));
  const move = (factor: number, from: Point, to = from) =>
    settings.look(moved(settings.camera.value, settings.state.value, factor, inPane(from), inPane(to)));

  function press(event: PointerEvent): void {
    if (event.button !== 0 || (event.target as Element).closest('.pane-problem')) return;
    if (pointers.size === 0) measure(event);
    tapAt = pointers.size === 0 ? placeOf(event) : undefined;
    pointers.set(event.pointerId, placeOf(event));
    panes.setPointerCapture(event.pointerId);
  }

  function drag(event: PointerEvent): void {
    const [from, to] = [pointers.get(event.pointerId), placeOf(event)];
    if (!from || (tapAt && distance(tapAt, to) <= TAP_SLOP)) return;
    const isScroll = event.pointerType !== 'mouse' && tapAt && !isSideways(tapAt, to);
    tapAt = undefined;
    pointers.set(event.pointerId, to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other)
      move(distance(to, other) / (distance(from, other) || 1), middle(from, other), middle(to, other));
    else if (settings.camera.value.zoom > 1) move(1, from, to);
    else if (!isScroll && readsMouse(settings)) settings.adjust({ mouse: pixelAt(to), mouseIsPressed: true });
  }

  function release(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId)) return;
    if (tapAt && event.type === 'pointerup') settings.look({ pixel: pixelAt(tapAt) });
    else settings.change({ mouseIsPressed: false });
    tapAt = undefined;
  }

  /** The wheel scrolls the page, unless it is a pinch on a trackpad or the picture is zoomed already. */
  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey && settings.camera.value.zoom === 1) return;
    event.preventDefault();
    measure(event);
    const doublings = (-event.deltaY * (event.ctrlKey ? 2 : 1)) / WHEEL_PIXELS_A_DOUBLING;
    move(2 ** clamp(doublings, -1, 1), placeOf(event));
  }

  panes.addEventListener('pointerdown', press, options);
  panes.addEventListener('pointermove', drag, options);
  panes.addEventListener('pointerup', release, options);
  panes.addEventListener('pointercancel', release, options);
  panes.addEventListener('wheel', wheel, options);
  // One finger may scroll the page. With two, the browser would take the pinch for a scroll.
  panes.addEventListener('touchmove', (event) => event.touches.length > 1 && event.preventDefault(), options);
  panes.addEventListener('keydown', (event) => pressKey(event, settings) && event.preventDefault(), options);
  return () => end.abort();
}

/** Whether the key meant something here. */
function pressKey({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent, settings: Settings): boolean {
  if (ctrlKey || metaKey || altKey) return false;
  const [camera, size, pixel] = [settings.camera.value, settings.state.value, settings.pixel.value];
  if (key === 'Escape') settings.look({ pixel: NO_PIXEL });
  else if (key in ZOOM_KEYS) {
    const zoomed = moved(camera, size, ZOOM_KEYS[key]);
    settings.look(pixel ? centredOn(pixel, size, zoomed.zoom) : zoomed);
  } else if (key in ARROWS) {
    const [x, y] = pixel ?? pixelUnder(camera, size, [0.5, 0.5]);
    const [right, up] = ARROWS[key].map((way) => (pixel ? way * (shiftKey ? 10 : 1) : 0));
    const next: Point = [clamp(x + right, 0, size.width - 1), clamp(y + up, 0, size.height - 1)];
    settings.look({ pixel: next, ...centredOn(next, size, camera.zoom) });
  } else return false;
  return true;
}

/** The shader tells. Without one, any p5 sketch that goes on drawing may. */
export function readsMouse({ sketch }: Settings): boolean {
  const { shader, info } = sketch.value;
  if (!shader) return info.hasFrames === true && !info.still;
  return sourcesOf(shader).some((source) =>
    tryToTranslate(source)?.uniforms.some(({ role }) => role === 'mouse'),
  );
}

const middle = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
