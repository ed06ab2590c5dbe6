// A pixel knows only where it is, and makes a colour of that.

const params = {
  ripples: 30, // 0..80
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
      // Send a wave out from the middle.
      const d = dist(x / width, y / height, 0.5, 0.5);
      const wave = sin(d * params.ripples - time);
      // Red grows across, green down, and blue with the wave.
      const i = 4 * (y * width + x);
      pixels[i] = (x / width) * 255;
      pixels[i + 1] = (y / height) * 255;
      pixels[i + 2] = 180 + 60 * wave;
      pixels[i + 3] = 255;
    }
  }
  updatePixels();
}
