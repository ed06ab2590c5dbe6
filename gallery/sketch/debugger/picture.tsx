import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Region } from '../../../src/core/region.ts';
import type { Point } from '../../../src/core/sketch/params.ts';
import type { Size } from '../../../src/core/state/state.ts';
import { drawSamples } from '../canvas/draw.ts';
import { hasSquarePixels, overPixel, pixelUnder, WHOLE } from '../model/view.ts';

interface PictureProps {
  label: string;
  /** In pixels, of which `painted` may hold only a sample. */
  size: Size;
  painted?: { region: Region; values: Float32Array };
  marked: Point;
  onPick?(pixel: Point): void;
}

/** A picture with one pixel marked. It stands apart from the two panes, and takes no part in the verdict. */
export function Picture({ label, size, painted, marked, onPick }: PictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!painted || !canvas.current) return;
    drawSamples(canvas.current, painted.region, painted.values);
  }, [painted?.values]);

  const pick = ({ buttons, clientX, clientY, currentTarget }: PointerEvent) => {
    if (buttons !== 1) return;
    const { left, bottom, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
    const point: Point = [(clientX - left) / width, (bottom - clientY) / height];
    onPick?.(pixelUnder(WHOLE, size, point));
  };
  return (
    <div
      class="still"
      role="img"
      aria-label={label}
      data-picks={onPick !== undefined}
      style={`--aspect: ${size.width / size.height}`}
      onPointerDown={pick}
      onPointerMove={pick}
    >
      {painted && <canvas ref={canvas} class={hasSquarePixels(size) ? 'square-pixels' : ''} />}
      <div class="marker" style={overPixel(WHOLE, size, marked)} />
    </div>
  );
}
