// Conway's Life: a cell is born with three live neighbours,
// and lives on with two or three.

const params = {
  density: 0.3, // 0.05..0.6
  dead: '#12263a',
  alive: '#f4d58d',
};
const N = 50; // Cells a side. Opposite edges join.
const SIZE = 8;
const RANGE = [...Array(N).keys()];
let cells;

const at = (x, y) => cells[(y + N) % N][(x + N) % N];

function next(x, y) {
  // Start from a random soup.
  if (frameCount === 1) return int(random() < params.density);
  // Count the neighbours in the last frame.
  let n = -at(x, y);
  for (let j = -1; j <= 1; j++)
    for (let i = -1; i <= 1; i++) n += at(x + i, y + j);
  return n === 3 ? 1 : n === 2 ? at(x, y) : 0;
}

function setup() {
  createCanvas(400, 400);
  noStroke();
}

function draw() {
  cells = RANGE.map((y) => RANGE.map((x) => next(x, y)));

  background(params.dead);
  fill(params.alive);
  for (let y = 0; y < height / SIZE; y++)
    for (let x = 0; x < width / SIZE; x++)
      if (at(x, y)) square(x * SIZE, y * SIZE, SIZE);
}
