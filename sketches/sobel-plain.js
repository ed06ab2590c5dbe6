// Where a pixel's neighbours differ, there is an edge.

const params = {
  photo: 'diptych-sample.png',
  gain: 1.5, // 0.2..3
};
let photo;

async function setup() {
  createCanvas(400, 400);
  pixelDensity(1);
  noLoop();
  photo = await loadImage(params.photo);
  photo.loadPixels();
}

// The photo's green, which is most of its brightness.
function at(x, y) {
  const side = min(photo.width, photo.height);
  const size = max(width, height);
  const i = floor((constrain(x, 0, size - 1) * side) / size);
  const j = floor((constrain(y, 0, size - 1) * side) / size);
  return photo.pixels[4 * (j * photo.width + i) + 1];
}

function draw() {
  loadPixels();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // One side less the other, weighed 1, 2, 1.
      let across = 0;
      let down = 0;
      for (let k = -1; k <= 1; k++) {
        const w = 2 - k * k;
        across += w * (at(x + 1, y + k) - at(x - 1, y + k));
        down += w * (at(x + k, y + 1) - at(x + k, y - 1));
      }
      // The steeper the slope, the brighter the line.
      const edge = mag(across, down) * params.gain;
      set(x, y, [edge, 20 + 0.7 * edge, 60 + 0.3 * edge, 255]);
    }
  }
  updatePixels();
}
