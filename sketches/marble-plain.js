// Straight layers of stone, shaken by noise into veins.

const params = {
  shake: 9, // 0..20
};

function setup() {
  createCanvas(400, 400);
  pixelDensity(1);
  noiseDetail(7, 0.55);
  noLoop();
}

function draw() {
  loadPixels();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // Shake slanting layers with rough noise.
      const shift = params.shake * noise(x / 200, y / 200);
      // A vein lies where the wave passes through zero.
      const vein = exp(-4 * abs(sin((x + y) / 70 + shift)));
      const i = 4 * (y * width + x);
      pixels[i] = lerp(245, 50, vein);
      pixels[i + 1] = lerp(242, 65, vein);
      pixels[i + 2] = lerp(235, 85, vein);
      pixels[i + 3] = 255;
    }
  }
  updatePixels();
}
