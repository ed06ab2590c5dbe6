import { encode } from 'fast-png';
import { toBase64 } from '../../common/base64.ts';
import { toBytes } from '../../core/region.ts';
import type { Table } from '../../library/table.ts';

/** An RGBA table as a PNG file of 8 bits, in base64, for p5 to load. Its row 0 is at the bottom. */
export function pngTextOf(table: Table): string {
  const { width, height } = table;
  const file = encode({ width, height, data: toBytes(table.data, table) }, { zlib: { level: 1 } });
  return toBase64(file);
}
