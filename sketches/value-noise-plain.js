// Random numbers on a grid, blended smoothly, make hills.

const params = {
  cells: 8, // 2..30
};

function setup() {
  createCanvas(400, 400);
  pixelDensity(1);
  noLoop();
}

function draw() {
  // Each corner of the grid has a random number.
  const across = params.cells + 1;
  const values = [];
  for (let n = 0; n < across ** 2; n++) values[n] = random();
  loadPixels();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // Find the cell, and its top left corner.
      const u = (x / width) * params.cells;
      const v = (y / height) * params.cells;
      const n = floor(v) * across + floor(u);
      const m = n + across;
      // Blend the four corners: across, and then down.
      const above = lerp(values[n], values[n + 1], ease(u));
      const below = lerp(values[m], values[m + 1], ease(u));
      const tone = lerp(above, below, ease(v));
      const i = 4 * (y * width + x);
      pixels[i] = lerp(40, 255, tone);
      pixels[i + 1] = lerp(20, 220, tone * tone);
      pixels[i + 2] = lerp(90, 140, tone);
      pixels[i + 3] = 255;
    }
  }
  updatePixels();
}

// How far through its cell a place is, slowed at both ends.
function ease(place) {
  const t = fract(place);
  return t * t * (3 - 2 * t);
}
