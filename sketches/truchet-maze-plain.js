// 10 PRINT: a coin picks one of two diagonals in every cell.

const params = {
  cells: 20, // 4..40
  weight: 0.3, // 0.1..0.5
  ink: '#f4d58d',
  paper: '#1d2d50',
};

function setup() {
  createCanvas(400, 400);
  noLoop();
}

function draw() {
  background(params.paper);
  stroke(params.ink);
  // From here on, a cell is 1 wide.
  scale(width / params.cells);
  strokeWeight(params.weight);
  for (let y = 0; y < params.cells; y++) {
    for (let x = 0; x < params.cells; x++) {
      // Toss a coin, and draw that diagonal.
      if (random() < 0.5) line(x, y, x + 1, y + 1);
      else line(x + 1, y, x, y + 1);
    }
  }
}
