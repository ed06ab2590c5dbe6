import { wholeOf } from '../../core/region.ts';
import { footer, HEADER } from '../../glsl/passes/wrapper.ts';
import type { Table } from '../../library/table.ts';
import type { Device, HeldBuffer } from './device.ts';
import { paintInTiles } from './tiles.ts';

const COPY = `${HEADER} uniform sampler2D held; ${footer('', 'texelFetch(held, ivec2(diptych_coord.xy), 0)')}`;

/** The numbers of a buffer that a device holds. */
export async function fetchBuffer(
  device: Pick<Device, 'paint'>,
  held: HeldBuffer,
  signal?: AbortSignal,
): Promise<Table> {
  const { width, height } = held;
  const data = await paintInTiles(wholeOf(held), (tile) =>
    device.paint({ program: COPY, uniforms: { held } }, tile, signal),
  );
  return { width, height, data };
}
