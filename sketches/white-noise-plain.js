// Every cell takes the next random number, whatever its
// neighbours took.

const params = {
  size: 16, // 4..50
  dark: '#10304a',
  light: '#8fe3cf',
};

function setup() {
  createCanvas(400, 400);
  noStroke();
  noLoop();
}

function draw() {
  const dark = color(params.dark);
  const light = color(params.light);
  for (let y = 0; y <= height; y += params.size) {
    for (let x = 0; x <= width; x += params.size) {
      // One random number a cell picks its colour.
      fill(lerpColor(dark, light, random()));
      square(x, y, params.size);
    }
  }
}
