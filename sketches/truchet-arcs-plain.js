// Cyril Stanley Smith's two quarter circles join into loops.

const params = {
  cells: 10, // 3..30
  weight: 0.25, // 0.1..0.4
};

function setup() {
  createCanvas(400, 400);
  noLoop();
}

function draw() {
  background(200, 69, 47);
  stroke(255, 241, 220);
  strokeWeight(params.weight);
  noFill();
  for (let y = 0; y < params.cells; y++) {
    for (let x = 0; x < params.cells; x++) {
      push();
      scale(width / params.cells);
      translate(x + 0.5, y + 0.5);
      // Toss a coin to mirror the tile. Go round two corners.
      if (random() < 0.5) scale(-1, 1);
      arc(-0.5, -0.5, 1, 1, 0, HALF_PI);
      arc(0.5, 0.5, 1, 1, PI, PI + HALF_PI);
      pop();
    }
  }
}
