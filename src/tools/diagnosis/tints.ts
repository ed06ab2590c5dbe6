// Mistakes about what a colour's numbers mean. Each is undone by changing the colours of one side.

import type { Finding } from '../../common/problem.ts';
import { premultiplied, recoloured } from '../../core/colours.ts';
import type { SideRole } from '../../core/pair.ts';
import type { Painters } from '../../core/parity/edges.ts';
import { toLinear, toSrgb } from '../../library/palette.ts';

export interface Tint {
  findings: Finding[];
  side: SideRole;
  apply(values: Float32Array): Float32Array;
}

const NO_TINT: Tint = { findings: [], side: 'candidate', apply: (values) => values };

export const tinted = (sides: Painters, { side, apply }: Tint): Painters => ({
  ...sides,
  [side]: recoloured(sides[side], apply),
});

function reorder(order: string): Tint {
  const from = [...order].map((letter) => 'rgba'.indexOf(letter));
  const message = `The colour channels are in different orders: the reference equals the shader's colour.${order}. Both sides must give red, green, blue, alpha.`;
  return {
    findings: [{ kind: 'channel-order', message }],
    side: 'candidate',
    apply: (values) => values.map((_, at) => values[(at & ~3) + from[at & 3]]),
  };
}

function curve(name: string, bend: (value: number) => number): Tint {
  const message = `The pictures differ by a gamma curve: the reference equals the shader's colour ${name}. One side converts between linear light and sRGB and the other does not. Do it on both sides, or on neither.`;
  return {
    findings: [{ kind: 'gamma', message }],
    side: 'candidate',
    apply: (values) => values.map((value, at) => ((at & 3) === 3 ? value : bend(Math.max(value, 0)))),
  };
}

/** Multiplies the straight side, since dividing the other could not bring back a transparent pixel's colour. */
function premultiply(straight: SideRole): Tint {
  const guilty = straight === 'reference' ? 'shader' : 'reference';
  const message = `The ${guilty} multiplies its colour by alpha, and the other side does not. Colours are compared with straight alpha: leave that multiplication out, or make it on both sides.`;
  return {
    findings: [{ kind: 'premultiplied-alpha', message }],
    side: straight,
    apply: (values) => premultiplied(values.slice()),
  };
}

export const TINTS: readonly Tint[] = [
  NO_TINT,
  ...['bgra', 'grba', 'rbga', 'gbra', 'brga', 'argb', 'gbar', 'abgr'].map(reorder),
  premultiply('reference'),
  premultiply('candidate'),
  ...[2.2, 2, 2.4].flatMap((gamma) => [
    curve(`to the power 1/${gamma}`, (value) => value ** (1 / gamma)),
    curve(`to the power ${gamma}`, (value) => value ** gamma),
  ]),
  curve('encoded as sRGB', toSrgb),
  curve('decoded from sRGB', toLinear),
];
