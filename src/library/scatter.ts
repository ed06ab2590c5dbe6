import { directionAt } from './angle.ts';
import { length } from './built-ins.ts';
import { hash, random } from './hash.ts';

const TRIES = 40;

/**
 * Drops `count` points into an ellipse round the origin, for `prepare`. Each lands near the middle, and `gap`
 * from the others while there is room. A point is x, y and a random unit vector. For dozens, not thousands.
 */
export function scatterApart(
  count: number,
  reachX: number,
  reachY: number,
  gap: number,
  seed: number,
): number[][] {
  const points: number[][] = [];
  const key = hash(seed);
  for (let i = 0; i < count; i++) {
    let best = { x: 0, y: 0, room: -1 };
    // Each try goes further out than the last.
    for (let attempt = 0; attempt < TRIES && best.room < gap; attempt++) {
      const out = Math.min(0.45 + attempt / 20, 1);
      const [dx, dy] = directionAt(random(i, attempt, key));
      const [x, y] = [dx * out * reachX, dy * out * reachY];
      const room = Math.min(...points.map((other) => length(x - other[0], y - other[1])));
      if (room > best.room) best = { x, y, room };
    }
    points.push([best.x, best.y, ...directionAt(random(i, TRIES, key))]);
  }
  return points;
}
