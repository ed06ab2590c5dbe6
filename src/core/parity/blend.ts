// How far a colour is from being the even blend of some others.

const MOST_MOVES = 48;
const NOTHING = 1e-9;

/**
 * Starts from an even blend of the first `count` colours of an RGBA palette, and moves weight between any of its
 * colours until the blend is `colour`. Gives the share that had to move, or infinity if no blend is that colour.
 */
export function shareAmiss(
  colour: Float32Array,
  palette: Float32Array,
  count: number,
  tolerance: number,
): number {
  const weights = new Float64Array(palette.length / 4).fill(1 / count, 0, count);
  const gap = Float64Array.from(colour);
  for (let at = 0; at < count * 4; at++) gap[at & 3] -= palette[at] / count;

  for (let move = 0; move < MOST_MOVES; move++) {
    if (gap.every((part) => Math.abs(part) <= tolerance))
      return weights.reduce((sum, weight, k) => sum + Math.max(weight - (k < count ? 1 / count : 0), 0), 0);
    // From the colour in the blend that lies least in the gap's direction, to the one that lies most.
    let [from, to, least, most] = [0, 0, Infinity, -Infinity];
    for (let k = 0, at = 0; k < weights.length; k++, at += 4) {
      const along =
        gap[0] * palette[at] + gap[1] * palette[at + 1] + gap[2] * palette[at + 2] + gap[3] * palette[at + 3];
      if (along > most) [to, most] = [k, along];
      if (along < least && weights[k] > NOTHING) [from, least] = [k, along];
    }
    if (!(most - least > NOTHING)) break;
    const way = gap.map((_, channel) => palette[to * 4 + channel] - palette[from * 4 + channel]);
    const moved = Math.min((most - least) / way.reduce((sum, part) => sum + part * part, 0), weights[from]);
    weights[from] -= moved;
    weights[to] += moved;
    for (let channel = 0; channel < 4; channel++) gap[channel] -= moved * way[channel];
  }
  return Infinity;
}
