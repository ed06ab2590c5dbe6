import FastNoiseLite from 'fastnoise-lite';

const noise = new FastNoiseLite(1);
noise.SetNoiseType(FastNoiseLite.NoiseType.Perlin);
noise.SetFractalType(FastNoiseLite.FractalType.FBm);
noise.SetFractalOctaves(6);
noise.SetFrequency(10 / 1024);

// Only a grey: the peer is spared the colouring that our sketch does.
export default { title: 'FastNoiseLite', pixel: (x, y) => 0.5 + 0.5 * noise.GetNoise(x, y) };
