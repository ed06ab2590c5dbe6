import {
  boxDistance,
  cellAt,
  circleDistance,
  clamp,
  defineSketch,
  directionAt,
  fillTable,
  length,
  makeTable,
  mix,
  mixColours,
  random,
  scatterApart,
  smoothMin,
  smoothstep,
  stage,
  type Table,
  turnedX,
  turnedY,
  valueNoise,
  woodFibres,
  woodTone,
  woodYears,
} from 'diptych';

// The unit is the way from one pit to the next.
const BOARD = [4.42, 1.42];
const PIT = 0.43;
const ROW_AT = 0.53;
const STORE = [0.44, 0.95];
const STORE_AT = 3.56;
const DEPTH = 0.22;
const WALL = 0.28;
const BEAN = [0.125, 0.088];
const LAMP_HEIGHT = 7;
// Heaps 0 to 11 are the pits, then come the two stores, and the cloth on either side of the board.
const HEAPS = 16;
const MOST_BEANS = 14;

// The distance to the board's edge.
function outline(x: number, y: number): number {
  return boxDistance(x, y, BOARD[0], BOARD[1], 0.45);
}

// The distance to the nearest hollow. Folding the plane makes one pit serve for twelve.
function hollows(x: number, y: number): number {
  const pit = circleDistance(x - clamp(Math.floor(x), -3, 2) - 0.5, Math.abs(y) - ROW_AT, PIT);
  return Math.min(pit, boxDistance(Math.abs(x) - STORE_AT, y, STORE[0], STORE[1], WALL));
}

// The height of the carved wood: bowls with soft lips and the marks of a gouge, a groove, and a rounded rim.
function carve(x: number, y: number, seed: number): number {
  const wall = Math.min(-smoothMin(hollows(x, y), 0, 0.05) / WALL, 1);
  const bowl = wall * (2 - wall) * (DEPTH + 0.014 * valueNoise(7 * x, 10 * y, seed));
  const edge = outline(x, y);
  const groove = 0.022 * (1 - smoothstep(0, 0.045, Math.abs(edge + 0.24)));
  const rim = clamp(edge + 0.15, 0, 0.2);
  return -bowl - groove - 5 * rim * rim;
}

// Matt light on a surface that faces along `nx, ny, nz`, which need not be a unit vector.
function facing(nx: number, ny: number, nz: number, lx: number, ly: number, lz: number): number {
  return Math.max(nx * lx + ny * ly + nz * lz, 0) / (length(nx, ny, nz) * length(lx, ly, lz));
}

// A highlight, where the surface faces half way between the lamp and the eye above.
function gleam(nx: number, ny: number, nz: number, lx: number, ly: number): number {
  return Math.exp(30 * (facing(nx, ny, nz, lx, ly, 1 + length(lx, ly, 1)) - 1));
}

// One row of the table a heap. A bean is its x, its y and the way it points.
function sow(beans: number, played: number, seed: number): Table {
  const heaps = Array.from({ length: HEAPS }, (_, heap) => {
    const side = heap & 1 ? 1 : -1;
    const luck = random(heap, 0, seed);
    let [x, y, reachX, reachY] = [(heap >> 1) - 2.5, ROW_AT * side, 0.25, 0.25];
    let count = beans * mix(1, 0.1 + 1.2 * luck, played);
    if (heap >= 12) [x, y, reachY, count] = [STORE_AT * side, 0, 0.72, beans * played * (1.6 + luck)];
    if (heap >= 14) [x, y, reachX, count] = [-0.6 * side, 2.7 * side, 1.3, beans * played];
    const points = scatterApart(Math.round(count), reachX, reachY, 0.2, seed * HEAPS + heap);
    return points.map(([dx, dy, cos, sin]) => [x + dx, y + dy, cos, sin]);
  });
  return fillTable(makeTable(MOST_BEANS, HEAPS, 4), (i, heap) => heaps[heap][i] ?? 0);
}

export default defineSketch({
  title: 'Mancala board',
  summary: 'A Bohnenspiel board, carved from the wood pattern by distances and lit by one lamp.',
  lesson: {
    idea: 'There is no model here, only a height for every point: distances to circles and boxes, bent into bowls and bevels. Comparing the heights of neighbouring points gives the slope, and the slope gives the light. A shadow is the same distance asked again, a little way towards the lamp.',
    tryThis:
      'Show the height stage, then the light stage, and move the lamp. The wood is flat all along; only the light says that it is carved.',
  },
  order: 130,
  tags: ['material', 'distance', 'lighting', 'game'],
  params: {
    lamp: {
      type: 'point',
      default: [-0.55, 0.7],
      min: -1,
      max: 1,
      about: 'Where the lamp hangs over the table.',
    },
    swing: { type: 'number', default: 0.3, min: 0, max: 1, about: 'How far the lamp swings with time.' },
    angle: { type: 'number', default: 38, min: -90, max: 90, about: 'How the board lies, in degrees.' },
    zoom: { type: 'number', default: 1, min: 0.7, max: 3, about: 'At 1 the whole board just fits.' },
    beans: {
      type: 'integer',
      default: 6,
      min: 0,
      max: 8,
      about: 'Beans a pit at the start. Bohnenspiel has six.',
    },
    played: {
      type: 'number',
      default: 0.7,
      min: 0,
      max: 1,
      about: 'How far the beans have strayed from the start.',
    },
    gloss: { type: 'number', default: 0.5, min: 0, max: 1 },
    dark: { type: 'colour', default: '#7d4218' },
    light: { type: 'colour', default: '#cf8640' },
    cloth: { type: 'colour', default: '#17494a' },
    pale: { type: 'colour', default: '#fbf0d5', about: 'Most of the beans.' },
    red: { type: 'colour', default: '#9c1c24', about: 'The rest of the beans.' },
  },
  presets: {
    bohnenspiel: { angle: 0, played: 0, dark: '#8B4513', light: '#D2691E', cloth: '#1c2436' },
    cover: { zoom: 2.1, angle: 24, played: 0.8, gloss: 0.7 },
    walnut: {
      angle: -35,
      dark: '#3b2310',
      light: '#7a4b24',
      cloth: '#d9cbb0',
      red: '#2f8f83',
      lamp: [0.6, 0.6],
    },
    empty: { beans: 0, angle: 45, dark: '#b5854d', light: '#e3c08a', cloth: '#5c1622', gloss: 0.25 },
  },
  stages: {
    hollows: { range: [-0.45, 1], about: 'The distance to the nearest pit or store.' },
    height: { range: [-0.3, 0], about: 'Distances, bent into bowls, a groove and a rounded rim.' },
    grain: {
      range: [0, 1.2],
      about: 'The wood pattern. It shifts with the height, as grain does in a real cut.',
    },
    light: { range: [0, 1.2], about: 'Slopes that face the lamp are bright, unless a wall is in the way.' },
    beans: {
      range: [0, 1.2],
      about: 'Each pixel looks only at the beans of its own hollow, from a prepared table.',
    },
  },

  // The board is fitted into the picture, and the lamp is placed in the board's own axes.
  prepare(u) {
    const axis = directionAt(u.angle / 360);
    const [cos, sin] = axis.map(Math.abs);
    const fit = Math.max(
      (BOARD[0] * cos + BOARD[1] * sin + 0.2) / u.width,
      (BOARD[0] * sin + BOARD[1] * cos + 0.2) / u.height,
    );
    const lampX = 6 * (u.lamp[0] + u.swing * Math.sin(0.8 * u.time));
    const lampY = 6 * u.lamp[1];
    return {
      axis,
      pixel: (2 * fit) / u.zoom,
      bulb: [turnedX(lampX, lampY, axis), turnedY(lampX, lampY, axis)],
      heaps: sow(u.beans, u.played, u.seed),
    };
  },

  pixel(x, y, u) {
    const px = turnedX(x - u.width / 2, y - u.height / 2, u.axis) * u.pixel;
    const py = turnedY(x - u.width / 2, y - u.height / 2, u.axis) * u.pixel;

    // The way to the lamp, for each unit of height. Light weakens away from it.
    const reach = Math.max(LAMP_HEIGHT, length(u.bulb[0] - px, u.bulb[1] - py) / 1.4);
    const lx = (u.bulb[0] - px) / reach;
    const ly = (u.bulb[1] - py) / reach;
    const aside = length(px - 0.3 * u.bulb[0], py - 0.3 * u.bulb[1]);
    const pool = 1.2 / (1 + 0.012 * aside * aside);

    // The cloth, in the board's shadow.
    const edge = outline(px, py);
    const board = clamp(0.5 - edge / u.pixel, 0, 1);
    const drop = smoothstep(-0.15, 0.22, outline(px + 0.4 * lx, py + 0.4 * ly));
    const nap = (valueNoise(36 * px, 36 * py, u.seed) - 0.5) * (1 - smoothstep(0.7, 1.6, 36 * u.pixel));
    let light = (1 + 0.12 * nap) * mix(0.42, 1, drop) * mix(0.6, 1, smoothstep(0, 0.12, edge));
    let tone = 0;
    let glint = 0;

    if (board > 0) {
      // Carve the board, and take its slope from two neighbouring points.
      const hollow = hollows(px, py);
      stage('hollows', hollow);
      const height = carve(px, py, u.seed);
      stage('height', height);
      const span = Math.max(0.7 * u.pixel, 0.008);
      const nx = (height - carve(px + span, py, u.seed)) / span;
      const ny = (height - carve(px, py + span, u.seed)) / span;

      // Wood, with its grain along the board.
      const across = (py + 0.5 * height) / 7;
      const along = px / 9;
      const phase = 40 * across + 10 * valueNoise(2 * along, 12 * across, u.seed);
      const fibres = woodFibres(across, along, u.pixel / 7, u.seed);
      const detail =
        fibres + woodYears(phase / (2 * Math.PI) + 0.12 * fibres, along, 2 * u.pixel, 64, u.seed);
      tone = 0.25 + 0.5 * woodTone(Math.sin(phase)) + detail;
      stage('grain', tone);

      // Light it. A point in a hollow is in shadow if the way to the lamp meets the wall.
      const sunk = clamp(-hollow / 0.16, 0, 1);
      const open =
        1 - smoothstep(0, 0.3, sunk) * smoothstep(-0.14, 0.06, hollows(px - height * lx, py - height * ly));
      const lit = (0.33 + 0.7 * facing(nx, ny, 1, lx, ly, 1) * open) * (1 - 0.36 * sunk * (2 - sunk));
      stage('light', lit);
      light = mix(light, lit * (1 + 0.4 * detail), board);
      glint = 0.4 * board * open * gleam(nx, ny, 1, lx, ly);
    }

    // The beans of the nearest heap, each over its own shadow.
    const isUpper = py > 0 ? 1 : 0;
    let heap = 2 * clamp(Math.floor(px) + 3, 0, 5) + isUpper;
    if (Math.abs(px) > 3) heap = px > 0 ? 13 : 12;
    if (edge > 0) heap = 14 + isUpper;
    let beans = 0;
    let pale = 0;
    let red = 0;
    for (let i = 0; i < MOST_BEANS; i++) {
      const cos = cellAt(u.heaps, i, heap, 2);
      const sin = cellAt(u.heaps, i, heap, 3);
      if (cos === 0 && sin === 0) break;
      const dx = px - cellAt(u.heaps, i, heap, 0);
      const dy = py - cellAt(u.heaps, i, heap, 1);
      if (length(dx, dy) > 2 * BEAN[0]) continue;

      const shade = mix(0.45, 1, smoothstep(0.05, 0.17, length(dx + 0.055 * lx, dy + 0.055 * ly)));
      // An ellipse, bent a little.
      const a = (dx * cos + dy * sin) / BEAN[0];
      const b = (dy * cos - dx * sin) / BEAN[1] + 0.3 * a * a - 0.1;
      const cover = clamp(0.5 + ((1 - length(a, b)) * BEAN[1]) / Math.min(u.pixel, 0.05), 0, 1);
      const nx = 0.7 * a * cos - b * sin;
      const ny = 0.7 * a * sin + b * cos;
      const nz = Math.sqrt(Math.max(1.1 - a * a - b * b, 0.1));
      const lit = 0.36 + 0.66 * facing(nx, ny, nz, lx, ly, 1);
      const isRed = random(i, heap, u.seed) < 0.375;
      light *= shade;
      pale = mix(pale * shade, isRed ? 0 : lit, cover);
      red = mix(red * shade, isRed ? lit : 0, cover);
      glint = mix(glint * shade, gleam(nx, ny, nz, lx, ly), cover);
      beans = mix(beans, 1, cover);
    }
    stage('beans', pale + red);

    // Colour it.
    const ground = light * (1 - beans);
    const shine = glint * u.gloss;
    const surface = mixColours(u.cloth, mixColours(u.dark, u.light, tone), board);
    const colour = [0, 0, 0];
    for (let c = 0; c < 3; c++)
      colour[c] = clamp((surface[c] * ground + u.pale[c] * pale + u.red[c] * red + shine) * pool, 0, 1);
    return colour;
  },
});
