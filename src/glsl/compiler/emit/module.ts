import type { Position } from '../../source/error.ts';
import { checkLimit, LIMITS } from '../../source/limits.ts';
import { blocksIn, type Program } from '../ir/form.ts';
import type { Divergence } from '../optimise/divergence.ts';
import type { Schedule } from '../optimise/schedule.ts';
import { Code, PARAMETERS } from './code.ts';
import { Control } from './control.ts';
import { I32, unsigned } from './instructions.ts';
import { Operands } from './operands.ts';

/**
 * The module's one function. It paints `rows` rows of quads into `out`, whose rows of pixels are `rowBytes` long.
 * A row's y is the next vector at `ys`, and its quads' x are those from `xs`, which moves on by `xsStep` bytes.
 * `table` is room for `columnBytes` a quad. It gives 0, or the number of the loop that ran out of budget.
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
}

export function emitModule(
  program: Program,
  schedule: Schedule,
  divergence: Divergence,
  at: Position,
): Emitted {
  const { layout } = program;
  const code = new Code();
  const operands = new Operands(code, layout, divergence.varies);
  const control = new Control(operands, schedule, divergence);
  const statements = blocksIn(program.pixel).flatMap((block) => block.statements);
  const records = statements.filter(({ kind }) => kind === 'record');
  const longest = records.reduce((most, { args }) => Math.max(most, args.length), 0);
  control.recordAddress = layout.reserve(4 + 4 * longest);

  const columnBytes = control.columnOffsets.size * 16;
  const forEachQuad = (body: () => void) => {
    code.get('xs').set('x').get('table').set('column').get('rowBytes').set('left');
    code.nest('loop', (next) => {
      code.get('x').access('v128.load', 0).set(operands.localOf(program.x));
      body();
      code.get('x').integer(16).emit('i32.add').set('x');
      code.get('column').integer(columnBytes).emit('i32.add').set('column');
      code.get('left').integer(32).emit('i32.sub').tee('left').branch('br_if', next);
    });
  };
  const fillColumn = () => {
    control.block(program.column);
    for (const [value, offset] of control.columnOffsets)
      code.get('column').get(operands.localOf(value)).access('v128.store', offset);
  };

  const everyLane = operands.pushConstant(-1).tee(operands.mask).keep();
  control.block(program.frame);
  code.nest('loop', (nextRow) => {
    code.get(everyLane).set(operands.mask);
    code.get('hasColumns').emit('i32.eqz');
    code.nest('if', () => forEachQuad(fillColumn));
    code.get('xsStep').emit('i32.eqz').set('hasColumns');
    code.get('ys').access('v128.load', 0).set(operands.localOf(program.y));
    control.block(program.row);
    forEachQuad(() => {
      code.integer(LIMITS.iterations.most).set('fuel').get(everyLane).set(operands.mask);
      control.block(program.pixel);
      code.get('out').integer(32).emit('i32.add').set('out');
    });
    code.get('xs').get('xsStep').emit('i32.add').set('xs');
    code.get('ys').integer(16).emit('i32.add').set('ys');
    code.get('out').get('rowBytes').emit('i32.add').set('out');
    code.get('rows').integer(1).emit('i32.sub').tee('rows').branch('br_if', nextRow);
  });
  code.integer(0);

  const { bytes, vectors } = code.finish();
  checkLimit('live', vectors, at);
  const { loops, recordAddress } = control;
  return { bytes: moduleAround(bytes), loops, recordAddress, columnBytes };
}

const sized = (bytes: number[]): number[] => unsigned(bytes.length).concat(bytes);
const name = (text: string): number[] => sized([...text].map((letter) => letter.charCodeAt(0)));
const section = (id: number, ...entries: number[][]): number[] =>
  [id].concat(sized([entries.length].concat(...entries)));

function moduleAround(body: number[]): Uint8Array<ArrayBuffer> {
  const [FUNCTION, MEMORY, SIGNATURE] = [0, 2, 0x60];
  const paint = [SIGNATURE, ...sized(new Array(PARAMETERS).fill(I32)), 1, I32];
  const record = [SIGNATURE, 1, I32, 0];
  const size = unsigned(body.length);
  const head = [
    ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, record, paint),
    ...section(
      2,
      [...name('host'), ...name('record'), FUNCTION, 0],
      [...name('host'), ...name('memory'), MEMORY, 0, 1],
    ),
    ...section(3, [1]),
    ...section(7, [...name('paint'), FUNCTION, 1]),
    ...[10, ...unsigned(1 + size.length + body.length), 1, ...size],
  ];
  const bytes = new Uint8Array(head.length + body.length);
  bytes.set(head);
  bytes.set(body, head.length);
  return bytes;
}
