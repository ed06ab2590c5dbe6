import type { Point } from '../../../src/core/sketch/params.ts';
import type { Size } from '../../../src/core/state/state.ts';
import { clamp } from '../../../src/library/built-ins.ts';
import type { Settings } from '../model/settings.ts';

export function PixelField({
  settings,
  pixel,
  size = settings.state.value,
}: {
  settings: Settings;
  pixel: Point;
  size?: Size;
}) {
  const { width, height } = size;
  const field = (axis: number, side: number) => (
    <input
      type="number"
      aria-label={`Pixel ${'xy'[axis]}`}
      min={0}
      max={side - 1}
      value={pixel[axis]}
      onChange={({ currentTarget: input }) => {
        const at = input.value === '' ? pixel[axis] : clamp(Math.floor(input.valueAsNumber), 0, side - 1);
        input.valueAsNumber = at;
        settings.look({ pixel: axis === 0 ? [at, pixel[1]] : [pixel[0], at] });
      }}
    />
  );
  return (
    <div class="pixel-field">
      <strong>Pixel</strong> {field(0, width)} {field(1, height)}
    </div>
  );
}
