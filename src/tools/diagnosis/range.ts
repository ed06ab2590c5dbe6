// One side's colours are a × the other's + b: 0..255 against 0..1, say.
import type { Finding } from '../../common/problem.ts';
import { recoloured } from '../../core/colours.ts';
import { havingPainted } from '../../core/painter.ts';
import { ROLES, type SideRole, sideOf } from '../../core/pair.ts';
import { paintersOf } from '../../core/parity/check.ts';
import { scan } from '../../core/parity/scan.ts';
import type { Region } from '../../core/region.ts';
import { type Scene, withSides } from '../../core/scene.ts';
import { asShown } from '../../core/shown.ts';
import { type Case, explainsAll, paintWindow } from './case.ts';

const WINDOW = 64;
const NAMES = { reference: 'the reference', candidate: 'the shader' };

/** The side `role` is `times` × the other + `plus`. */
interface Range {
  role: SideRole;
  times: number;
  plus: number;
  advice?: string;
}

const USUAL = [
  {
    times: 255,
    plus: 0,
    advice: 'Its colours go from 0 to 255, and they are compared from 0 to 1: divide them by 255.',
  },
  {
    times: 2,
    plus: -1,
    advice: 'One goes from -1 to 1 where the other goes from 0 to 1, which 0.5 + 0.5 * value mends.',
  },
  { times: -1, plus: 1, advice: "Each is the other's negative, with black for white." },
];

export async function findRange(given: Scene, inHand: Case): Promise<Finding[]> {
  const { tolerance, signal } = inHand;
  const { tile, wrong } = await paintWindow(inHand, WINDOW);
  const scene = await havingWindow(given, tile, signal);
  // As they are before any clamping, which would make 0..255 all white.
  const [reference, candidate] = await Promise.all(
    ROLES.map((role) => asShown(scene, sideOf(scene.pair, role)).paint(tile, signal)),
  );
  const painted = { reference, candidate };
  const roles = ROLES.filter((role) => sideOf(scene.pair, role).rounding === undefined);
  const ranges = [
    ...USUAL.flatMap((usual) => roles.map((role) => ({ ...usual, role }))),
    ...roles.flatMap((role) => fitted(role, painted[role], painted[otherOf(role)], scene, tolerance) ?? []),
  ];

  for (const range of ranges) {
    const [own, other] = [painted[range.role], painted[otherOf(range.role)]];
    // Dividing would make any faint picture agree with a black one.
    if (range.times === 255 && !other.some((value, at) => (at & 3) < 3 && value > 16 * tolerance)) continue;
    // Bytes have been rounded, perhaps down.
    const room = range.times === 255 && own.every(Number.isInteger) ? 1 / 255 : 0;
    for (const channels of [3, 4]) {
      const sides = paintersOf(undone(scene, range, channels));
      const mended = await Promise.all(ROLES.map((role) => sides[role].paint(tile, signal)));
      if (scan(mended[0], mended[1], tolerance + room).suspects.length > wrong.length / 4) continue;
      if (await explainsAll(sides, { ...inHand, tolerance: tolerance + room }))
        return [{ kind: 'range', message: describe(range) }];
    }
  }
  return [];
}

/** The same scene, whose sides paint a window only once. */
async function havingWindow(scene: Scene, tile: Region, signal?: AbortSignal): Promise<Scene> {
  const sides = ROLES.map(async (role) => {
    const side = sideOf(scene.pair, role);
    const values = await side.open(scene).paint(tile, signal);
    return [role, { ...side, open: (each: Scene) => havingPainted(side.open(each), tile, values) }];
  });
  return withSides(scene, Object.fromEntries(await Promise.all(sides)));
}

const otherOf = (role: SideRole): SideRole => (role === 'reference' ? 'candidate' : 'reference');

/** Alpha is often left as it is, so only the first `channels` are changed. */
function undone(scene: Scene, { role, times, plus }: Range, channels: number): Scene {
  const side = sideOf(scene.pair, role);
  const undo = (values: Float32Array) =>
    values.map((value, at) => ((at & 3) < channels ? (value - plus) / times : value));
  return withSides(scene, { [role]: { ...side, open: (each: Scene) => recoloured(side.open(each), undo) } });
}

/** Through the other side's darkest and lightest values. Missing if they are too close to show a line. */
function fitted(role: SideRole, own: Float32Array, other: Float32Array, { pair }: Scene, tolerance: number) {
  const isClamped = sideOf(pair, otherOf(role)).rounding !== undefined;
  let [low, high] = [-1, -1];
  for (const [at, value] of other.entries()) {
    if ((at & 3) === 3 || (isClamped && (value <= 0 || value >= 1))) continue;
    if (low < 0 || value < other[low]) low = at;
    if (high < 0 || value > other[high]) high = at;
  }
  const [rise, run] = [own[high] - own[low], other[high] - other[low]];
  // The wider side is the one to shrink, unless the other cannot be changed.
  const isWider = Math.abs(rise) >= run * 0.999 || (isClamped && Math.abs(rise) > 16 * tolerance);
  if (!(run > 16 * tolerance && isWider)) return undefined;
  return { role, times: rise / run, plus: own[low] - (rise / run) * other[low] };
}

function describe({ role, times, plus, advice = 'Scale both sides alike.' }: Range): string {
  const [a, b] = [times, plus].map((value) => Number(Number(value.toFixed(4)).toPrecision(4)));
  const line = `${a === 1 ? '' : `${a} × `}${NAMES[otherOf(role)]}${b === 0 ? '' : ` ${b < 0 ? '-' : '+'} ${Math.abs(b)}`}`;
  return `The pictures differ only in their range: ${NAMES[role]} is ${line}. ${advice}`;
}
