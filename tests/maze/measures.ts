// Written apart from src/library/maze, so that these can judge it. A maze here is its size and each cell's open sides.
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Connected, with one passage fewer than cells, each open from both ends, and none through the border. */
export function isPerfect({ columns, rows, sides }) {
  const seen = new Set([0]);
  let ends = 0;
  for (const cell of seen) {
    for (const [side, [dx, dy]] of STEPS.entries()) {
      if (!((sides[cell] >> side) & 1)) continue;
      const [x, y] = [(cell % columns) + dx, Math.floor(cell / columns) + dy];
      if (x < 0 || y < 0 || x >= columns || y >= rows) return false;
      if (!((sides[y * columns + x] >> ((side + 2) % 4)) & 1)) return false;
      seen.add(y * columns + x);
      ends++;
    }
  }
  return seen.size === columns * rows && ends === 2 * (seen.size - 1);
}

export const deadEndShare = ({ sides }) =>
  sides.filter((open) => [1, 2, 4, 8].includes(open)).length / sides.length;
