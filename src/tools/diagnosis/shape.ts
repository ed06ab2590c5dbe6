// What the mismatching pixels have in common, where that says more than the box around them.
import type { Mismatches } from '../../core/parity/mismatches.ts';

const CHANNELS = ['red', 'green', 'blue', 'alpha'];
/** Fewer pixels than this may lie anywhere by chance. */
const FEW = 16;

/** By the quarters that have a mismatch: 1 is the lower left, 2 the lower right, 4 the upper left and 8 the upper right. */
const NEGATIVE: Record<number, string> = {
  5: 'All lie left of the middle, where an x that counts from there is negative.',
  3: 'All lie below the middle, where a y that counts from there is negative.',
  12: 'All lie above the middle, where a y that counts down from there is negative.',
  13: 'All lie left of the middle or above it, where an x, or a y that counts down from there, is negative.',
  7: 'All lie left of the middle or below it, where an x or a y that counts from there is negative.',
};

/** No sentence, one or two. */
export const describeShape = (where: Mismatches): string[] =>
  [describePlace(where), describeChannels(where)].filter((sentence) => sentence !== undefined);

function describeChannels({ channels }: Mismatches): string | undefined {
  const names = CHANNELS.filter((_, channel) => channels[channel]);
  return names.length > 2
    ? undefined
    : `Only ${names.join(' and ')} ${names.length > 1 ? 'differ' : 'differs'}.`;
}

function describePlace(where: Mismatches): string | undefined {
  const { width, height } = where.size;
  let [count, depth, quarters] = [0, 0, 0];
  let fromMiddle = Infinity;
  where.visit((x, y) => {
    const [across, up] = [x + 0.5 - width / 2, y + 0.5 - height / 2];
    count++;
    depth = Math.max(depth, Math.min(x + 1, y + 1, width - x, height - y));
    quarters |= 1 << (Number(across >= 0) + 2 * Number(up >= 0));
    fromMiddle = Math.min(fromMiddle, Math.max(Math.abs(across) / width, Math.abs(up) / height));
  });
  if (count < FEW) return undefined;
  if (depth <= Math.min(width, height) / 16)
    return depth === 1
      ? "All lie on the picture's border."
      : `All lie within ${depth} pixels of the picture's border.`;
  // A blot in one corner has nothing to do with a sign.
  return fromMiddle < 1 / 8 ? NEGATIVE[quarters] : undefined;
}
