// Smoothstep turns a straight ramp into a gentle S.

const params = {
  soft: 0.35, // 0.05..0.5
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
      // Go from 0 to 1 round the middle, easing both ends.
      const t = (x / width - 0.5) / (2 * params.soft) + 0.5;
      const s = t < 0 ? 0 : t > 1 ? 1 : t * t * (3 - 2 * t);
      // Show it as a colour, and darker under its graph.
      const under = constrain(y - lerp(360, 40, s), 0, 1);
      const i = 4 * (y * width + x);
      pixels[i] = lerp(240, 255, s) - 200 * under;
      pixels[i + 1] = lerp(110, 215, s) - 90 * under;
      pixels[i + 2] = lerp(100, 140, s) - 20 * under;
      pixels[i + 3] = 255;
    }
  }
  updatePixels();
}
