// What a worker does for a check in the page, whose own thread has too much else to do.
import { transfer } from 'comlink';
import type { ScannedTile } from '../../src/core/parity/compare.ts';
import type { PaintedTile } from '../../src/core/parity/edges.ts';
import { errorBetween, scan } from '../../src/core/parity/scan.ts';

export interface ShadedTile extends ScannedTile {
  /** The picture in dark greys that lighten as an error nears the tolerance: RGBA, from the top row. */
  greys: Uint8ClampedArray<ArrayBuffer>;
}

export function scanTile(painted: PaintedTile, tolerance: number): ShadedTile {
  const { reference, candidate } = painted;
  const [found, greys] = [scan(reference, candidate, tolerance), greysOf(painted, tolerance)];
  return transfer({ ...painted, found, greys }, [reference.buffer, candidate.buffer, greys.buffer]);
}

function greysOf({ tile: { width, height }, reference: a, candidate: b }: PaintedTile, tolerance: number) {
  const greys = new Uint8ClampedArray(a.length).fill(255);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0, to = (height - 1 - row) * width * 4; column < width; column++, at += 4, to += 4) {
      const light = Math.min(Math.max((a[at] + a[at + 1] + a[at + 2]) / 3, 0), 1);
      const error = errorBetween(a, at >> 2, b, at >> 2);
      greys[to] =
        greys[to + 1] =
        greys[to + 2] =
          255 * (0.06 + 0.18 * light + 0.4 * Math.min(error / tolerance, 1));
    }
  }
  return greys;
}
