import { plain } from '../../tools/report/result.ts';

export function printJson(results: readonly object[]): void {
  // JSON has no NaN or infinity, and null would hide which it was.
  const keepNonFinite = (_: string, value: unknown) =>
    typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
  console.log(JSON.stringify({ version: 1, results }, keepNonFinite, 2));
}

/** Prints aligned columns. Those that hold numbers are aligned right. */
export function printTable(heads: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [heads, ...rows.map((row) => row.map(plain))];
  const columns = heads.map((_, column) => ({
    width: Math.max(...lines.map((line) => line[column].length)),
    isNumeric: rows.every((row) => /^([\d±]|$)/.test(row[column])),
  }));
  for (const line of lines) {
    const cells = columns.map(({ width, isNumeric }, column) =>
      line[column][isNumeric ? 'padStart' : 'padEnd'](width),
    );
    console.log(cells.join('  ').trimEnd());
  }
}

/** One line on standard error that rewrites itself, and only on a terminal. */
export const progress = {
  show(label: string, share?: number): void {
    const text = share === undefined ? label : `${label} ${Math.floor(share * 100)}%`;
    if (process.stderr.isTTY)
      process.stderr.write(`\r\x1b[K${plain(text).slice(0, (process.stderr.columns || 80) - 1)}`);
  },
  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  },
};
