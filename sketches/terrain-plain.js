// Read noise as height, flood it and light it, and it is a map.

const params = {
  zoom: 130, // 50..300
  sea: 0.45, // 0.2..0.7
};

function setup() {
  createCanvas(400, 400);
  pixelDensity(1);
  noiseDetail(6, 0.5);
  noLoop();
}

// How far the ground is above the sea.
function ground(x, y) {
  return noise(x / params.zoom, y / params.zoom) - params.sea;
}

function draw() {
  loadPixels();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // The height picks sea, sand, grass, rock or snow.
      const h = ground(x, y);
      let rgb = [60, 135, 180];
      if (h > 0) rgb = [225, 208, 155];
      if (h > 0.02) rgb = [100, 150, 85];
      if (h > 0.15) rgb = [140, 125, 105];
      if (h > 0.25) rgb = [240, 240, 240];
      // Deep water is dark, and slopes face a north-west sun.
      const rise = (ground(x + 1, y + 1) - h) * params.zoom;
      const light = h > 0 ? 1 + rise / 6 : 1 + 1.5 * h;
      const i = 4 * (y * width + x);
      pixels[i] = rgb[0] * light;
      pixels[i + 1] = rgb[1] * light;
      pixels[i + 2] = rgb[2] * light;
      pixels[i + 3] = 255;
    }
  }
  updatePixels();
}
