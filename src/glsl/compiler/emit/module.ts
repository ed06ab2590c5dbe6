import type { Position } from '../../source/error.ts';
import { checkLimit, LIMITS } from '../../source/limits.ts';
import { blocksIn, type Program, type Value } from '../ir/form.ts';
import { findCells } from '../optimise/cells.ts';
import type { Divergence } from '../optimise/divergence.ts';
import { countQuads } from '../optimise/quads.ts';
import type { Schedule } from '../optimise/schedule.ts';
import { moduleOf } from './binary.ts';
import { Code, PARAMETERS } from './code.ts';
import { Control } from './control.ts';
import { I32 } from './instructions.ts';
import { Operands } from './operands.ts';
import { Values } from './values.ts';

/**
 * It paints `rows` rows of quads into `out`, whose rows of pixels are `rowBytes` long, `quads` of them at a time.
 * Those have their x in the next vectors from `xs`, which moves on by `xsStep` bytes a row, and their y in the row's at `ys`.
 * `table` is room for `columnBytes` each time. It gives 0, or the number of the loop that ran out of budget.
 */
export type Paint = (
  xs: number,
  xsStep: number,
  ys: number,
  rows: number,
  rowBytes: number,
  out: number,
  table: number,
) => number;

export interface Emitted {
  bytes: Uint8Array<ArrayBuffer>;
  loops: Position[];
  /** Where a record leaves its mask, and then its values, before it calls the host. */
  recordAddress: number;
  columnBytes: number;
  /** How many quads it paints together, side by side. */
  quads: number;
}

export function emitModule(
  program: Program,
  schedule: Schedule,
  divergence: Divergence,
  at: Position,
): Emitted {
  const { layout } = program;
  const quads = countQuads(program, schedule, divergence);
  const code = new Code(quads);
  const operands = new Operands(code, layout, divergence.varies);
  const values = new Values(operands, schedule.fetched, findCells(program, schedule, divergence));
  const control = new Control(operands, values, schedule, divergence);
  const statements = blocksIn(program.pixel).flatMap((block) => block.statements);
  const records = statements.filter(({ kind }) => kind === 'record');
  const longest = records.reduce((most, { args }) => Math.max(most, args.length), 0);
  control.recordAddress = layout.reserve(4 + 4 * longest);

  const columnBytes = values.columnPlaces.size * quads * 16;
  const load = (from: 'x' | 'ys', value: Value) =>
    code.each(() =>
      code
        .get(from)
        .access('v128.load', code.quad * 16)
        .set(operands.localOf(value)),
    );
  const advance = (address: 'x' | 'ys' | 'column' | 'out', bytes: number) =>
    code.get(address).integer(bytes).emit('i32.add').set(address);
  const alongRow = (body: () => void) => {
    code.get('xs').set('x').get('table').set('column').get('rowBytes').set('left');
    code.nest('loop', (next) => {
      load('x', program.x);
      body();
      advance('x', quads * 16);
      advance('column', columnBytes);
      code.get('left').integer(quads * 32);
      code.emit('i32.sub').tee('left').branch('br_if', next);
    });
  };
  const fillColumn = () => {
    control.block(program.column);
    for (const [value, place] of values.columnPlaces)
      code.each(() =>
        code
          .get('column')
          .get(operands.localOf(value))
          .access('v128.store', (place + code.quad) * 16),
      );
  };

  const everyLane = operands.pushConstant(-1).keep();
  const unmask = () => code.each(() => code.get(everyLane).set(operands.mask));
  unmask();
  control.block(program.frame);
  code.nest('loop', (nextRow) => {
    unmask();
    code.get('hasColumns').emit('i32.eqz');
    code.nest('if', () => alongRow(fillColumn));
    code.get('xsStep').emit('i32.eqz').set('hasColumns');
    load('ys', program.y);
    control.block(program.row);
    alongRow(() => {
      code.integer(LIMITS.iterations.most).set('fuel');
      unmask();
      control.block(program.pixel);
      advance('out', quads * 32);
    });
    code.get('xs').get('xsStep').emit('i32.add').set('xs');
    advance('ys', quads * 16);
    code.get('out').get('rowBytes').emit('i32.add').set('out');
    code.get('rows').integer(1).emit('i32.sub').tee('rows').branch('br_if', nextRow);
  });
  code.integer(0);

  const paint = code.finish(new Array(PARAMETERS).fill(I32), [I32]);
  checkLimit('live', paint.vectors, at);
  const { loops, recordAddress } = control;
  return { bytes: moduleOf([paint, ...operands.called.values()]), loops, recordAddress, columnBytes, quads };
}
