// Each pixel has a threshold of its own, so two inks can
// make every grey.

const params = {
  photo: 'diptych-sample.png',
  lift: 0, // -100..100
};
const bayer = [
  0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5,
];
let photo;

async function setup() {
  createCanvas(400, 400);
  pixelDensity(1);
  noLoop();
  photo = await loadImage(params.photo);
  photo.loadPixels();
}

function draw() {
  const side = min(photo.width, photo.height);
  const size = max(width, height);
  loadPixels();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // Take the photo's green: most of its brightness.
      const i = floor((x * side) / size);
      const j = floor((y * side) / size);
      const tone = photo.pixels[4 * (j * photo.width + i) + 1];
      // The pixel's place alone gives its threshold.
      const threshold = 16 * bayer[4 * (y % 4) + (x % 4)] + 8;
      const lit = tone + params.lift > threshold;
      set(x, y, lit ? [255, 236, 200, 255] : [40, 24, 80, 255]);
    }
  }
  updatePixels();
}
