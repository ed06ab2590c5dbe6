// Read 3D noise on the surface of a turning ball, and it is a
// planet with no seam.

const params = {
  radius: 165, // 60..190
  bands: 5, // 1..12
};

function setup() {
  createCanvas(400, 400);
  pixelDensity(1);
}

function draw() {
  const angle = millis() / 1000 / 4;
  background(8, 10, 24);
  loadPixels();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // Lift the pixel onto a ball, unless it misses.
      const px = (x - width / 2) / params.radius;
      const py = (y - height / 2) / params.radius;
      if (px * px + py * py >= 1) continue;
      const pz = sqrt(1 - px * px - py * py);
      // Turn the ball. Add 20, as noise is mirrored at 0.
      const qx = px * cos(angle) - pz * sin(angle);
      const qz = px * sin(angle) + pz * cos(angle);
      const n = noise(qx + 20, py * params.bands + 20, qz + 20);
      // It is brightest where it faces the sun.
      const light = max(0.8 * pz - 0.5 * px - 0.3 * py, 0.05);
      const i = 4 * (y * width + x);
      pixels[i] = lerp(170, 255, n) * light;
      pixels[i + 1] = lerp(50, 255, n) * light;
      pixels[i + 2] = lerp(0, 240, n) * light;
    }
  }
  updatePixels();
}
