// The binary-tree maze: every cell opens to the north or west.

const params = {
  cells: 16, // 4..40
  weight: 0.6, // 0.2..0.8
  path: '#fbf3e4',
  wall: '#3d2c5e',
};

function setup() {
  createCanvas(400, 400);
  noLoop();
}

function draw() {
  background(params.wall);
  stroke(params.path);
  // From here on, the cells' middles are whole numbers.
  scale(width / params.cells);
  translate(0.5, 0.5);
  strokeWeight(params.weight);
  for (let y = 0; y < params.cells; y++) {
    for (let x = 0; x < params.cells; x++) {
      // Toss a coin, unless a border leaves only one way.
      const isNorth = (random() < 0.5 && y > 0) || x < 1;
      if (isNorth) line(x, y, x, y - 1);
      else line(x, y, x - 1, y);
    }
  }
}
