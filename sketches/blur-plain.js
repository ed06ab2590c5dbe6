// A mean along each row, and then down each column of that.

const params = {
  photo: 'diptych-sample.png',
  radius: 4, // 0..12
};
let photo;

async function setup() {
  createCanvas(400, 400);
  pixelDensity(1);
  noLoop();
  photo = await loadImage(params.photo);
  photo.loadPixels();
}

// The mean of read(k), for each k in reach of `at`.
function mean(at, end, read) {
  const first = Math.max(at - params.radius, 0);
  const last = Math.min(at + params.radius, end - 1);
  let sum = 0;
  for (let k = first; k <= last; k++) sum += read(k);
  return sum / (last - first + 1);
}

function draw() {
  const [w, h, from] = [width, height, photo.pixels];
  const side = min(photo.width, photo.height);
  const fit = (k) => Math.floor((k * side) / Math.max(w, h));
  loadPixels();
  // One column at a time, and each channel c of it.
  for (let n = 0; n < 4 * w; n++) {
    const [x, c, across] = [n >> 2, n % 4, []];
    // The first pass: along each row.
    for (let y = 0; y < h; y++) {
      const row = 4 * fit(y) * photo.width + c;
      across[y] = mean(x, w, (k) => from[row + 4 * fit(k)]);
    }
    // The second pass: down the first one's column.
    for (let y = 0; y < h; y++) {
      pixels[4 * y * w + n] = mean(y, h, (k) => across[k]);
    }
  }
  updatePixels();
}
