// Long runs of floats go by HTTP, many times faster than through the browser's debugging protocol.

/** Up to this many, a loop's largest tile, travel in the call itself, since a request costs more than their text does. */
const FEW = 2 ** 16;

/** Gives a copy of some data with a number in the place of each long array, and those arrays. */
export function withoutBulk(data: unknown): [rest: unknown, bulk: Float32Array[]] {
  const bulk: Float32Array[] = [];
  const isLong = (value: object) => value instanceof Float32Array && value.length > FEW;
  return [swapped(data, (value) => isLong(value) && { $bulk: bulk.push(value as Float32Array) - 1 }), bulk];
}

export const withBulk = (rest: unknown, bulk: readonly Float32Array[]): unknown =>
  swapped(rest, (value) => '$bulk' in value && bulk[Number(value.$bulk)]);

function swapped(data: unknown, swap: (value: object) => object | false): unknown {
  if (typeof data !== 'object' || data === null) return data;
  const other = swap(data);
  if (other || ArrayBuffer.isView(data)) return other || data;
  if (Array.isArray(data)) return data.map((each) => swapped(each, swap));
  return Object.fromEntries(Object.entries(data).map(([name, each]) => [name, swapped(each, swap)]));
}
