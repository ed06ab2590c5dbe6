// Ken Perlin's noise blends random slopes, not random heights.

const params = {
  cells: 6, // 2..20
};

function setup() {
  createCanvas(400, 400);
  pixelDensity(1);
  noLoop();
}

const fade = (t) => t * t * t * (t * (6 * t - 15) + 10);

// How high is a slope of this angle, this far from its corner?
const slope = (angle, a, b) => cos(angle) * a + sin(angle) * b;

function draw() {
  const across = params.cells + 1;
  const angles = [];
  for (let n = 0; n < across ** 2; n++) angles[n] = random(TAU);
  loadPixels();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // Find the cell's top left corner, and the way from it.
      const u = (x / width) * params.cells;
      const v = (y / height) * params.cells;
      const n = floor(v) * across + floor(u);
      const [a, b] = [fract(u), fract(v)];
      // Blend the four slopes: across, and then down.
      const nw = slope(angles[n], a, b);
      const ne = slope(angles[n + 1], a - 1, b);
      const sw = slope(angles[n + across], a, b - 1);
      const se = slope(angles[n + across + 1], a - 1, b - 1);
      const [s, t] = [fade(a), fade(b)];
      const h = lerp(lerp(nw, ne, s), lerp(sw, se, s), t);
      const i = 4 * (y * width + x);
      pixels[i] = 110 + 150 * h;
      pixels[i + 1] = 160 + 130 * h;
      pixels[i + 2] = 170 + 80 * h;
      pixels[i + 3] = 255;
    }
  }
  updatePixels();
}
