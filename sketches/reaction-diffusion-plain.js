// Gray and Scott's model: A is fed in, B turns it into more B,
// and B decays. Both spread, A twice as fast.

const params = {
  feed: 0.037, // 0.02..0.05
  kill: 0.06, // 0.055..0.065
};
const N = 80; // Cells a side. Opposite edges join.
const SIZE = 5;
const RANGE = [...Array(N).keys()];
let cells;

const at = (x, y) => cells[(y + N) % N][(x + N) % N];

function next(x, y) {
  // Start with A everywhere, and B in patches.
  if (frameCount === 1)
    return noise(x / 4, y / 4) > 0.65 ? [0.5, 0.3] : [1, 0];
  // Each flows towards the mean of the four neighbours.
  const [a, b] = at(x, y);
  const row = (k) => at(x - 1, y)[k] + at(x + 1, y)[k];
  const column = (k) => at(x, y - 1)[k] + at(x, y + 1)[k];
  const flow = (k) => (row(k) + column(k)) / 4 - at(x, y)[k];
  const { feed, kill } = params;
  const da = 0.3 * flow(0) - a * b * b + feed * (1 - a);
  const db = 0.15 * flow(1) + a * b * b - (feed + kill) * b;
  return [a + 2 * da, b + 2 * db];
}

function setup() {
  createCanvas(400, 400);
  noStroke();
}

function draw() {
  cells = RANGE.map((y) => RANGE.map((x) => next(x, y)));

  for (let y = 0; y < height / SIZE; y++)
    for (let x = 0; x < width / SIZE; x++) {
      fill(255 * min(3 * at(x, y)[1], 1));
      square(x * SIZE, y * SIZE, SIZE);
    }
}
