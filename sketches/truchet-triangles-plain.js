// Sébastien Truchet's half-painted square, laid at random.

const params = {
  size: 40, // 10..80
  ink: '#1f4e79',
  paper: '#f5efe0',
};

function setup() {
  createCanvas(400, 400);
  noStroke();
  noLoop();
}

function draw() {
  const { size } = params;
  background(params.paper);
  fill(params.ink);
  for (let y = 0; y <= height; y += size) {
    for (let x = 0; x <= width; x += size) {
      // Toss two coins for a corner.
      const a = random() < 0.5 ? 0 : size;
      const b = random() < 0.5 ? 0 : size;
      // Paint the half of the tile that lies at that corner.
      const [x0, y0] = [x + a, y + b];
      triangle(x0, y0, x + size - a, y0, x0, y + size - b);
    }
  }
}
