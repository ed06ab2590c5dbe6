// Layers of noise, each finer and fainter than the last, add up
// to smoke.

const params = {
  octaves: 5, // 1..8
  lacunarity: 2, // 1.5..3.0
  gain: 0.55, // 0.2..0.8
};

function setup() {
  createCanvas(400, 400);
  pixelDensity(1);
  // p5 would add octaves itself. Ask for one, in 0..0.5.
  noiseDetail(1);
}

function draw() {
  const time = millis() / 1000;
  loadPixels();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // Add the layers up, as each drifts by.
      let [sum, total] = [0, 0];
      let [frequency, amplitude] = [0.01, 1];
      for (let octave = 0; octave < params.octaves; octave++) {
        const [u, v] = [x * frequency + time, y * frequency];
        sum += amplitude * 2 * noise(u, v);
        total += amplitude;
        frequency *= params.lacunarity;
        amplitude *= params.gain;
      }
      // Divide by the amplitudes, to stay in 0..1.
      const tone = sum / total;
      const i = 4 * (y * width + x);
      pixels[i] = 255 * tone * tone;
      pixels[i + 1] = 255 * tone;
      pixels[i + 2] = lerp(80, 255, tone);
      pixels[i + 3] = 255;
    }
  }
  updatePixels();
}
