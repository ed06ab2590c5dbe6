// Square and add, over and over: the points that never escape
// are Benoit Mandelbrot's set.

const params = {
  limit: 25, // 2..30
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
      // Each pixel is a complex number, c.
      const cx = map(x, 0, width, -2.1, 0.7);
      const cy = map(y, 0, height, -1.4, 1.4);
      // Repeat z = z * z + c, until z is 2 from the origin.
      let [zx, zy] = [0, 0];
      let n = 0;
      while (n < params.limit && zx * zx + zy * zy < 4) {
        [zx, zy] = [zx * zx - zy * zy + cx, 2 * zx * zy + cy];
        n++;
      }
      // The later it escapes the brighter. The set is dark.
      const tone = n < params.limit ? n / params.limit : 0;
      const i = 4 * (y * width + x);
      pixels[i] = lerp(10, 255, tone);
      pixels[i + 1] = lerp(10, 230, tone);
      pixels[i + 2] = lerp(30, 200, sqrt(tone));
      pixels[i + 3] = 255;
    }
  }
  updatePixels();
}
