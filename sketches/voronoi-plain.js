// Every pixel takes the colour of its nearest site, and the
// plane breaks into cells.

const params = {
  sites: 30, // 2..60
};

function setup() {
  createCanvas(400, 400);
  pixelDensity(1);
  noLoop();
}

function draw() {
  // Each site takes three random numbers: x, y and a tone.
  const sites = [];
  for (let n = 0; n < params.sites; n++) {
    sites.push([random(width), random(height), random()]);
  }
  loadPixels();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // Find the nearest site.
      let nearest = 1000;
      let tone = 0;
      for (const site of sites) {
        const d = dist(x, y, site[0], site[1]);
        if (d < nearest) {
          nearest = d;
          tone = site[2];
        }
      }
      // Take its colour, darker with the distance.
      const light = exp(-nearest / 160);
      const i = 4 * (y * width + x);
      pixels[i] = lerp(90, 255, tone) * light;
      pixels[i + 1] = lerp(70, 230, tone * tone) * light;
      pixels[i + 2] = lerp(220, 130, tone) * light;
      pixels[i + 3] = 255;
    }
  }
  updatePixels();
}
