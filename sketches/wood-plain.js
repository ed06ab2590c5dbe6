// Stripes, pushed aside by stretched noise, make a plank.

const params = {
  rings: 0.25, // 0.05..0.6
  warp: 30, // 0..60
};

function setup() {
  createCanvas(400, 400);
  pixelDensity(1);
  noLoop();
}

function draw() {
  loadPixels();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // Stretch the noise along the grain.
      const n = noise(x / 120, y / 500);
      // Let it push the stripes aside.
      const wave = sin(x * params.rings + n * params.warp);
      const i = 4 * (y * width + x);
      pixels[i] = 110 + 100 * n + 22 * wave;
      pixels[i + 1] = 60 + 80 * n + 19 * wave;
      pixels[i + 2] = 25 + 50 * n + 13 * wave;
      pixels[i + 3] = 255;
    }
  }
  updatePixels();
}
