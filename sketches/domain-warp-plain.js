// Noise moves the place where noise is read: it flows like ink.

const params = {
  push: 4, // 0.0..8.0
};

function setup() {
  createCanvas(400, 400);
  pixelDensity(1);
}

function draw() {
  const time = millis() / 1000;
  loadPixels();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // Two slices of noise say which way to move.
      const dx = params.push * noise(x / 200, y / 200, 0);
      const dy = params.push * noise(x / 200, y / 200, 5);
      // Read the noise at the place that was moved.
      const n = noise(x / 200 + dx + time / 4, y / 200 + dy);
      const i = 4 * (y * width + x);
      pixels[i] = lerp(-80, 440, n);
      pixels[i + 1] = lerp(-30, 280, n);
      pixels[i + 2] = lerp(70, 170, n);
      pixels[i + 3] = 255;
    }
  }
  updatePixels();
}
