import {
  defineSketch,
  directionAt,
  fbm,
  fract,
  mix,
  mixColours,
  octavesCaveat,
  planView,
  seedAt,
  smoothstep,
  stage,
  turbulence,
  viewCaveat,
  visibleOctaves,
} from 'diptych';

/** 1 on a vein, falling with `away`. One thinner than a pixel's `blur` is drawn wider and fainter. */
function vein(away: number, width: number, blur: number): number {
  const reach = away / (width + blur);
  return width / (width + blur) / (1 + reach * reach);
}

export default defineSketch({
  title: 'Marble',
  summary: 'Straight layers of stone, shaken by turbulence into veins.',
  lesson: {
    idea: "Marble begins as flat layers, which heat and pressure fold. Ken Perlin's recipe of 1985 does the same: take regular stripes, and add turbulence to the position before reading them. Turbulence is a sum of noises that are each folded at zero, and its creases put the sharp kinks in the veins.",
    tryThis: 'Set warp to 0 to see the plain stripes, then raise it slowly.',
  },
  order: 160,
  tags: ['noise', 'fractal', 'material'],
  still: true,
  params: {
    scale: { type: 'number', default: 2, min: 1, max: 8, about: 'Cells across the picture.' },
    veins: { type: 'number', default: 1.7, min: 0.3, max: 3, about: 'Veins to a cell.' },
    angle: {
      type: 'number',
      default: 55,
      min: 0,
      max: 180,
      about: 'The direction across the veins, in degrees.',
    },
    warp: { type: 'number', default: 2.8, min: 0, max: 5, about: 'How far turbulence shifts the stripes.' },
    roughness: {
      type: 'number',
      default: 0.5,
      min: 0.3,
      max: 0.7,
      about: 'How much strength each finer layer keeps.',
    },
    octaves: { type: 'integer', default: 8, min: 1, max: 9, about: 'How many layers the turbulence has.' },
    thickness: { type: 'number', default: 0.06, min: 0.01, max: 0.2, about: 'The width of a vein.' },
    cracks: { type: 'number', default: 0.4, min: 0, max: 1, about: 'How strong the fine second veins are.' },
    offset: {
      type: 'point',
      default: [0, 0],
      min: -10000,
      max: 10000,
      about: 'Where in the endless pattern we look.',
    },
    stone: { type: 'colour', default: '#f8f6f1' },
    haze: { type: 'colour', default: '#aeb4bd' },
    vein: { type: 'colour', default: '#3b404c' },
    crack: { type: 'colour', default: '#b48a45' },
  },
  presets: {
    portoro: {
      angle: 120,
      thickness: 0.07,
      warp: 3.2,
      cracks: 0.5,
      stone: '#0b0b0e',
      haze: '#33302f',
      vein: '#f0c060',
      crack: '#ece6da',
    },
    verde: {
      scale: 3,
      veins: 0.8,
      warp: 4.5,
      roughness: 0.62,
      angle: 20,
      cracks: 0.7,
      stone: '#06251d',
      haze: '#1f7058',
      vein: '#dff3e4',
      crack: '#7cc5a4',
    },
    onyx: {
      scale: 2.5,
      veins: 3,
      warp: 5,
      roughness: 0.38,
      thickness: 0.2,
      angle: 110,
      cracks: 0.2,
      stone: '#fdebd0',
      haze: '#eda566',
      vein: '#9a3d22',
      crack: '#ffffff',
    },
  },
  stages: {
    stripes: { range: [0, 0.5], about: 'The distance to the nearest of some straight, evenly spaced lines.' },
    turbulence: { range: [0, 0.45], about: 'Layers of noise, each folded at zero.' },
    folded: {
      range: [0, 0.5],
      about: 'The same distance, read at a position that the turbulence has shifted.',
    },
    veins: {
      range: [0, 1],
      about: 'Only the smallest distances are kept. A second noise swells and pinches them.',
    },
    cracks: { range: [0, 1], about: 'Fine lines where a third noise passes through zero.' },
  },

  // The stripes repeat, so of the whole cells to the origin only a fraction of a stripe is left.
  prepare(u) {
    const view = planView(u, u.scale, u.offset);
    const across = directionAt(u.angle / 360).map((way) => way * u.veins);
    const phase = fract(view.cell[0] * across[0] + view.cell[1] * across[1]);
    return { ...view, across, phase, layers: visibleOctaves(u.octaves, view.perPixel) };
  },

  caveats: (u) => [viewCaveat(u), octavesCaveat(u.layers, u.octaves)],

  pixel(x, y, u) {
    const px = x * u.perPixel + u.origin[0];
    const py = y * u.perPixel + u.origin[1];
    const seed = seedAt(u.cell[0], u.cell[1], u.seed);

    // Straight stripes.
    const stripes = px * u.across[0] + py * u.across[1] + u.phase;
    stage('stripes', Math.abs(fract(stripes) - 0.5));

    // Shift them by turbulence.
    const shift = turbulence(px, py, u.layers, 2, u.roughness, seed);
    const folded = Math.abs(fract(stripes + u.warp * shift) - 0.5);
    stage('turbulence', shift);
    stage('folded', folded);

    // Keep thin veins, which swell where the stone is cloudy.
    const cloud = smoothstep(-0.3, 0.3, fbm(px, py, u.layers, 2, 0.65, seed + 1));
    const veins = vein(
      folded,
      u.thickness * mix(0.08, 1, cloud * cloud),
      0.5 * u.perPixel * (u.veins + u.warp),
    );
    stage('veins', veins);

    // Cracks cross them, in the clear stone.
    const field = fbm(px, py, u.layers, 2, 0.5, seed + 2);
    const cracks = vein(Math.abs(field), 0.004 * (1.1 - cloud), 0.4 * u.perPixel);
    stage('cracks', cracks);

    const near = 1 - 2 * folded;
    const haze = mix(0.25 * cloud, 0.4 + 0.6 * cloud, near * near * near);
    const stone = mixColours(mixColours(u.stone, u.haze, haze), u.crack, Math.min(2 * u.cracks * cracks, 1));
    return mixColours(stone, u.vein, veins);
  },
});
