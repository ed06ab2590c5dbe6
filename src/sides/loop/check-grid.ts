import * as v from 'valibot';
import { Problem } from '../../common/problem.ts';
import { MAX_BUFFER_SIDE } from '../../core/buffers.ts';
import type { GridPlan } from '../../core/sketch/define.ts';
import { type Input, isTable } from '../../core/state/inputs.ts';

const MAX_PASSES = 1024;

const upTo = (max: number) => {
  const message = `It takes a whole number from 1 to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(1, message), v.maxValue(max, message));
};

const plan = v.strictObject({
  width: v.exactOptional(upTo(MAX_BUFFER_SIDE)),
  height: v.exactOptional(upTo(MAX_BUFFER_SIDE)),
  passes: v.optional(upTo(MAX_PASSES), 1),
  rounding: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1 / 512))),
});

/** Checks what a buffer's `grid` returned. */
export function checkGridPlan(returned: unknown, buffer: string, id: string): Partial<GridPlan> {
  const result = v.safeParse(plan, returned);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const what = v.getDotPath(issue) ?? 'result';
  throw new Problem(
    'sketch',
    `The ${buffer === 'grid' ? '' : 'buffer '}${buffer} of ${id} has ${issue.received} as its ${what}. ${issue.message}.`,
  );
}

/** Refuses a table that the two sides would read differently. */
export function checkTables(prepared: Record<string, Input>, id: string): void {
  for (const [name, value] of Object.entries(prepared)) {
    if (!isTable(value)) continue;
    const { width, height, data } = value;
    const fail = (why: string) => new Problem('table', `The table "${name}" of ${id} ${why}.`);
    if (!(data instanceof Float32Array)) throw fail('needs a Float32Array as its data');
    if (![width, height].every((side) => Number.isInteger(side) && side > 0))
      throw fail(`is ${width}×${height}, but its sides must be whole numbers from 1`);
    if (![1, 2, 3, 4].includes(data.length / (width * height)))
      throw fail(`is ${width}×${height}, and needs one to four numbers a cell, not ${data.length} in all`);
  }
}
