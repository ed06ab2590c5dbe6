// The uniforms that a shader's home tool fills in by itself.

type Size = Readonly<Record<'width' | 'height', number>>;
/** What they are made from: the built-in inputs, and the pictures of samplers by name. */
type Inputs = Size &
  Readonly<{
    time: number;
    seed: number;
    mouse: readonly number[];
    mouseIsPressed: boolean;
    [name: string]: unknown;
  }>;

type Supply = (inputs: Inputs, name: string) => number | readonly number[];

const FRAMES_A_SECOND = 60;

const sizeOf = (picture?: Size): number[] => (picture ? [picture.width, picture.height, 1] : [0, 0, 0]);

/** In glslCanvas, `u_tex0Resolution` is the size of `u_tex0`. */
const pictureOf = (name: string): string => name.replace(/Resolution$/, '');

/** A p5 sketch gives `p5.glsl` its own seeds and detail, as inputs of the uniforms' names. */
const inputOr = (input: unknown, otherwise: number): number =>
  typeof input === 'number' ? input : otherwise;

/** The pattern matches a name in lower case, without underscores, and with `u` or `i` before it or not. */
const ROLES = {
  resolution: [
    /resolution|res|rendersize|screensize|viewportsize|canvassize/,
    /vec/,
    (u) => [u.width, u.height, 1],
  ],
  width: [/width/, /float|int/, (u) => u.width],
  height: [/height/, /float|int/, (u) => u.height],
  time: [/time|globaltime/, /float|int/, (u) => u.time],
  // Shadertoy's z and w are where the button went down.
  mouse: [/mouse|mousepos(ition)?/, /vec/, (u) => (u.mouseIsPressed ? [...u.mouse, ...u.mouse] : u.mouse)],
  pressed: [/mouse(is)?(pressed|down)/, /bool|float|int/, (u) => Number(u.mouseIsPressed)],
  texelSize: [/texelsize/, /vec2/, (u) => [1 / u.width, 1 / u.height]],
  pictureSize: [
    /.+resolution/,
    /vec2/,
    (u, name) => sizeOf((u[pictureOf(name)] ?? u[pictureOf(name).replace(/^u_/, '')]) as Size | undefined),
  ],
  seed: [/(p5noise|p5random)?seed/, /float|int/, (u, name) => inputOr(u[name], u.seed)],
  noiseOctaves: [/p5noiseoctaves/, /int/, (u, name) => inputOr(u[name], 4)],
  noiseFalloff: [/p5noisefalloff/, /float/, (u, name) => inputOr(u[name], 0.5)],
  frame: [/frame|framecount|frameindex/, /float|int/, (u) => Math.round(u.time * FRAMES_A_SECOND)],
  delta: [/timedelta|deltatime/, /float/, () => 1 / FRAMES_A_SECOND],
  glslCanvasDelta: [/delta/, /float/, () => 1 / FRAMES_A_SECOND],
  frameRate: [/framerate/, /float/, () => FRAMES_A_SECOND],
  date: [/date/, /vec4/, (u) => [2000, 0, 1, u.time]],
  sampleRate: [/samplerate/, /float/, () => 44100],
  channelTime: [/channeltime/, /float/, () => [0]],
  channelResolution: [
    /channelresolution/,
    /vec3/,
    (u) => [0, 1, 2, 3].flatMap((n) => sizeOf(u[`iChannel${n}`] as Size | undefined)),
  ],
  opacity: [/qtopacity/, /float/, () => 1],
  matrix: [/qtmatrix/, /mat4/, () => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]],
} satisfies Record<string, [name: RegExp, type: RegExp, supply: Supply]>;

export type Role = keyof typeof ROLES;

/** People give these names to values of their own too. Where there are controls, such a uniform gets one. */
export const GUESSED_ROLES: readonly Role[] = ['pressed', 'texelSize', 'pictureSize', 'glslCanvasDelta'];

/** Shadertoy declares these for its shaders. */
export const SHADERTOY_UNIFORMS: Readonly<Record<string, string>> = {
  iResolution: 'vec3',
  iTime: 'float',
  iGlobalTime: 'float',
  iTimeDelta: 'float',
  iFrame: 'int',
  iFrameRate: 'float',
  iMouse: 'vec4',
  iDate: 'vec4',
  iSampleRate: 'float',
  iChannelTime: 'float[4]',
  iChannelResolution: 'vec3[4]',
  iChannel0: 'sampler2D',
  iChannel1: 'sampler2D',
  iChannel2: 'sampler2D',
  iChannel3: 'sampler2D',
};

/** `samplers` are the names of the shader's own. */
export function roleOf(name: string, type: string, samplers: readonly string[]): Role | undefined {
  const plain = name.toLowerCase().replaceAll('_', '');
  // As plain words these are as likely to mean the width of a line or of a picture frame, so nothing is assumed.
  if (/^(u?frame|[ui]?delta|u(width|height))$/.test(plain) && !/^u_(frame|delta)$/.test(name))
    return undefined;
  const fits = ([spelling, types]: [RegExp, RegExp, Supply]) =>
    types.test(type) && new RegExp(`^[ui]?(${spelling.source})$`).test(plain);
  const role = (Object.keys(ROLES) as Role[]).find((each) => fits(ROLES[each]));
  return role === 'pictureSize' && !samplers.includes(pictureOf(name)) ? undefined : role;
}

export const supply = (role: Role, name: string, inputs: Inputs): number | readonly number[] =>
  ROLES[role][2](inputs, name);
