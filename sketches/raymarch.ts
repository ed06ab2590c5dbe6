import {
  clamp,
  cubeDistance,
  defineSketch,
  directionAt,
  length,
  mix,
  smoothMin,
  smoothstep,
  sphereDistance,
  stage,
  torusDistance,
  turnedX,
  turnedY,
} from 'diptych';

// The camera looks at the origin from this far. The sculpture lies within REACH of it, above the floor.
const EYE = 7;
const REACH = 1.9;
const FLOOR = -1.3;
const LENS = 0.24;
// A ray that grazes a surface would otherwise take ever smaller steps, and never get past.
const LEAST_STEP = 0.02;

interface Scene {
  melt: number;
  gloss: number;
  balls: readonly number[];
  spin: readonly number[];
  tilt: readonly number[];
  sun: readonly number[];
  clay: readonly number[];
  metal: readonly number[];
  backdrop: readonly number[];
}

// The distance to a turning cube, melted together with three balls.
function body(x: number, y: number, z: number, u: Scene): number {
  const across = turnedX(x, z, u.spin);
  let nearest = cubeDistance(
    turnedX(across, y, u.tilt),
    turnedY(across, y, u.tilt),
    turnedY(x, z, u.spin),
    0.46,
    0.1,
  );
  for (let i = 0; i < 3; i++) {
    const ball = sphereDistance(
      x - u.balls[4 * i],
      y - u.balls[4 * i + 1],
      z - u.balls[4 * i + 2],
      u.balls[4 * i + 3],
    );
    nearest = smoothMin(nearest, ball, u.melt);
  }
  return nearest;
}

// The distance to a tilted ring.
function ring(x: number, y: number, z: number, u: Scene): number {
  return torusDistance(turnedX(x, y, u.tilt), turnedY(x, y, u.tilt), z, 1.42, 0.11);
}

function scene(x: number, y: number, z: number, u: Scene): number {
  return Math.min(body(x, y, z, u), ring(x, y, z, u));
}

// March towards the sun. The nearer the ray passes to anything, the deeper the shadow.
function sunlight(x: number, y: number, z: number, u: Scene): number {
  let light = 1;
  for (let t = 0.06; y + t * u.sun[1] < REACH && light > 0; ) {
    const nearest = scene(x + t * u.sun[0], y + t * u.sun[1], z + t * u.sun[2], u);
    light = Math.min(light, 0.5 + (6 * nearest) / t);
    t += Math.max(nearest, 0.05);
  }
  return smoothstep(0, 1, light);
}

export default defineSketch({
  title: 'Ray marching',
  summary: 'A sculpture with no triangles: each pixel walks its own ray through a field of distances.',
  lesson: {
    idea: "If the nearest surface is d away, a ray can safely go d further, whichever way it points. Repeat that, and it closes in on what it hits: John Hart's sphere tracing. The same distance function gives the rest. Its slope is the way the surface faces, and a second march, towards the sun, finds the shadow.",
    tryThis:
      'Show the steps stage. Rays that hit squarely are cheap; those that just miss an outline cost the most.',
  },
  order: 280,
  tags: ['3d', 'distance', 'lighting'],
  params: {
    melt: {
      type: 'number',
      default: 0.35,
      min: 0,
      max: 0.8,
      about: 'Solids nearer than this flow together.',
    },
    pitch: {
      type: 'number',
      default: 32,
      min: 5,
      max: 70,
      about: 'How steeply the camera looks down, in degrees.',
    },
    bearing: { type: 'number', default: 125, min: 0, max: 360, about: 'Where the sun stands, in degrees.' },
    gloss: { type: 'number', default: 0.7, min: 0, max: 1 },
    speed: { type: 'number', default: 1, min: 0, max: 4 },
    clay: { type: 'colour', default: '#ff5a47' },
    metal: { type: 'colour', default: '#ffc857' },
    backdrop: { type: 'colour', default: '#2596a8' },
  },
  presets: {
    plaster: { gloss: 0, melt: 0.25, clay: '#fffaf2', metal: '#f0e6d8', backdrop: '#f2b8a2' },
    solids: { melt: 0, pitch: 35, clay: '#2f6bff', metal: '#ff3d6e', backdrop: '#ffe9b8' },
    jade: {
      melt: 0.6,
      gloss: 1,
      pitch: 26,
      bearing: 40,
      clay: '#21c28f',
      metal: '#f5e6c4',
      backdrop: '#3b2f63',
    },
  },
  stages: {
    steps: { range: [0, 40], about: 'How many steps the ray took.' },
    depth: { range: [EYE - REACH, EYE + REACH], about: 'How far it went before it touched the sculpture.' },
    normal: {
      range: [-1, 1],
      about: 'The way the surface faces: the direction in which the distance grows fastest.',
    },
    shadow: { range: [0, 1], about: 'A second march, from the surface towards the sun.' },
  },

  // Pose the sculpture. A ball is its centre and its radius.
  prepare(u) {
    const turns = (u.time * u.speed) / 24;
    const balls = [0, 1, 2].flatMap((i) => {
      const [x, z] = directionAt(0.1 + i / 3 - turns);
      const [out, up] = directionAt(0.17 + 0.36 * i + (i + 1) * turns);
      return [0.8 * x, 0.72 * up, 0.8 * z, 0.33 + 0.05 * out];
    });
    const [sunX, sunZ] = directionAt(u.bearing / 360);
    return {
      balls,
      spin: directionAt(0.1 + turns),
      tilt: directionAt(0.06 * Math.cos(2 * Math.PI * turns)),
      gaze: directionAt(u.pitch / 360),
      sun: [0.6 * sunX, 0.8, 0.6 * sunZ],
    };
  },

  pixel(x, y, u) {
    // The ray from the eye through this pixel.
    const pixel = (2 * LENS) / Math.min(u.width, u.height);
    const px = (x - u.width / 2) * pixel;
    const py = (y - u.height / 2) * pixel - 0.025;
    const size = length(px, py, 1);
    const rayX = px / size;
    const rayY = (py * u.gaze[0] - u.gaze[1]) / size;
    const rayZ = (-py * u.gaze[1] - u.gaze[0]) / size;
    const eyeY = EYE * u.gaze[1];
    const eyeZ = EYE * u.gaze[0];

    // A ray that passes within a pixel of a surface takes some of its colour and goes on, which smooths outlines.
    const cone = EYE * Math.min(pixel, 0.004);
    const colour = [0, 0, 0];
    let clear = 1;
    let t = EYE - REACH;
    // These are only for the stages.
    let steps = 0,
      seenDepth = 0,
      seenShadow = 0;
    let seenX = 0,
      seenY = 0,
      seenZ = 0;
    for (let layer = 0; layer < 3 && clear > 0; layer++) {
      // March. `miss` is the nearest pass, in pixels, and `touch` the mean depth at which the ray closed in.
      let miss = 1;
      let touch = 0;
      let lastT = t;
      let lastGap = 1;
      while (t < EYE + REACH) {
        const gap = scene(t * rayX, eyeY + t * rayY, eyeZ + t * rayZ, u) / cone;
        const nearer = clamp(gap, 0, miss);
        const between = (miss + nearer) / 2;
        if (nearer < miss) touch += (miss - nearer) * mix(lastT, t, (lastGap - between) / (lastGap - gap));
        miss = nearer;
        if (miss === 0 || (miss < 1 && gap > 1)) break;
        steps += clamp(gap, 0, 1) * Math.min(EYE + REACH - t, 1);
        lastT = t;
        lastGap = gap;
        t += Math.max(gap * cone, LEAST_STEP);
      }
      if (miss === 1) break;

      // The surface faces the way in which the distance grows.
      const depth = touch / (1 - miss);
      const hx = depth * rayX;
      const hy = eyeY + depth * rayY;
      const hz = eyeZ + depth * rayZ;
      const e = 0.005;
      let nx = scene(hx + e, hy, hz, u) - scene(hx - e, hy, hz, u);
      let ny = scene(hx, hy + e, hz, u) - scene(hx, hy - e, hz, u);
      let nz = scene(hx, hy, hz + e, u) - scene(hx, hy, hz - e, u);
      const steepness = Math.max(length(nx, ny, nz), 0.1 * e);
      nx /= steepness;
      ny /= steepness;
      nz /= steepness;

      // Light it: the sun, the sky where nothing crowds the surface, and the shine of both.
      const shadow = sunlight(hx + 0.04 * nx, hy + 0.04 * ny, hz + 0.04 * nz, u);
      const toSun = nx * u.sun[0] + ny * u.sun[1] + nz * u.sun[2];
      const toEye = -(nx * rayX + ny * rayY + nz * rayZ);
      const open = clamp(0.4 + 2.4 * scene(hx + 0.25 * nx, hy + 0.25 * ny, hz + 0.25 * nz, u), 0, 1);
      const light = (0.48 + 0.14 * ny) * open + 0.52 * Math.max(toSun, 0) * shadow;
      const mirrored = 2 * toEye * toSun + rayX * u.sun[0] + rayY * u.sun[1] + rayZ * u.sun[2];
      const shine = u.gloss * shadow * Math.exp(18 * (mirrored - 1));
      const rim = 1 - toEye;
      const sheen = (0.12 * (1 - ny) + 0.6 * u.gloss * rim * rim * rim) * open;
      const isRing = smoothstep(-0.02, 0.02, body(hx, hy, hz, u) - ring(hx, hy, hz, u));

      const share = clear * (1 - miss);
      for (let c = 0; c < 3; c++)
        colour[c] +=
          share * mix(mix(u.clay[c], u.metal[c], isRing) * light + u.backdrop[c] * sheen, 1, shine);
      clear *= miss;
      seenDepth += share * depth;
      seenX += share * nx;
      seenY += share * ny;
      seenZ += share * nz;
      seenShadow += share * shadow;
    }
    stage('steps', steps);
    stage('depth', seenDepth + clear * (EYE + REACH));
    stage('normal', seenX, seenY + clear, seenZ);

    // What is left of the ray meets the floor, which is flat and needs no march.
    let ground = 0;
    if (clear > 0) {
      const far = (eyeY - FLOOR) / Math.max(-rayY, 0.01);
      const fx = far * rayX;
      const fz = eyeZ + far * rayZ;
      const spot = 1 / (1 + 0.06 * (fx * fx + fz * fz));
      const shadow = sunlight(fx, FLOOR, fz, u);
      ground = clear * (0.55 + 0.55 * spot * mix(0.15, 1, shadow));
      seenShadow += clear * shadow;
    }
    stage('shadow', seenShadow);

    for (let c = 0; c < 3; c++) colour[c] = Math.min(colour[c] + u.backdrop[c] * ground, 1);
    return colour;
  },
});
