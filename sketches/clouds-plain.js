// A slice through 3D noise drifts by, and changes as it goes.

const params = {
  cover: 0.55, // 0.3..0.8
};

function setup() {
  createCanvas(400, 400);
  pixelDensity(1);
  noiseDetail(6, 0.5);
}

function draw() {
  const time = millis() / 1000;
  loadPixels();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // Time moves the slice sideways, and deeper in.
      const n = noise(x / 140 + time / 5, y / 80, time / 10);
      // Where the noise is low there is cloud, else sky.
      const cloud = constrain(4 * (params.cover - n), 0, 1);
      const i = 4 * (y * width + x);
      pixels[i] = lerp(50 + y / 4, 255, cloud);
      pixels[i + 1] = lerp(120 + y / 5, 255, cloud);
      pixels[i + 2] = lerp(210 + y / 12, 255, cloud);
      pixels[i + 3] = 255;
    }
  }
  updatePixels();
}
