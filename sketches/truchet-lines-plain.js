// Several arcs a tile, spaced evenly round the middle of each
// side, weave into ribbons.

const params = {
  cells: 5, // 2..8
  lines: 3, // 1..5
  ink: '#f2c14e',
  paper: '#12403a',
};

function setup() {
  createCanvas(400, 400);
  noLoop();
}

function draw() {
  // The lines and their gaps share 0.4 of a side.
  const gap = 0.4 / params.lines;
  background(params.paper);
  stroke(params.ink);
  strokeWeight(gap / 2);
  noFill();
  for (let y = 0; y < params.cells; y++) {
    for (let x = 0; x < params.cells; x++) {
      push();
      scale(width / params.cells);
      translate(x + 0.5, y + 0.5);
      // Toss a coin to mirror the tile.
      if (random() < 0.5) scale(-1, 1);
      // Go round two corners, once for each line.
      for (let i = 0; i < params.lines; i++) {
        const r = 0.3 + (i + 0.5) * gap;
        arc(-0.5, -0.5, 2 * r, 2 * r, 0, HALF_PI);
        arc(0.5, 0.5, 2 * r, 2 * r, PI, PI + HALF_PI);
      }
      pop();
    }
  }
}
