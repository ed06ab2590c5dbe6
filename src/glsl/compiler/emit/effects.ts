// The statements that touch memory or the mask.
import type { Construct, Statement, Value } from '../ir/form.ts';
import { FUNCTIONS } from './binary.ts';
import type { Operands } from './operands.ts';
import { gather, LANES } from './operations.ts';

export function emitEffect(
  operands: Operands,
  statement: Exclude<Statement, Construct>,
  recordAddress: number,
): void {
  const { code, mask } = operands;
  const { args } = statement;
  switch (statement.kind) {
    case 'load':
      gather(operands, statement.address, args[0], 4, 4);
      operands.define(statement.result);
      break;
    case 'mask':
      code.get(mask);
      operands.define(statement.result);
      break;
    case 'store':
      store(operands, statement.address, args);
      break;
    case 'record':
      code.integer(0).get(mask).access('v128.store', recordAddress);
      args.forEach((value, index) => {
        code.integer(0);
        operands.push(value).access('v128.store', recordAddress + 16 * (index + 1));
      });
      code.integer(statement.site).emit('call', FUNCTIONS.record);
      break;
    case 'output':
      code.each(() => output(operands, args));
  }
}

/** Each lane has its own word of every element, so one that is masked can safely write back what was there. */
function store(operands: Operands, address: number, [index, value]: Value[]): void {
  const { code, mask } = operands;
  operands.push(value);
  gather(operands, address, index, 4, 4);
  const blended = code.get(mask).emit('v128.bitselect').keep();
  const at = (lane: number) => operands.pushLane(index, lane).integer(4).emit('i32.shl').get(blended);
  if (operands.varies(index))
    for (const lane of LANES) at(lane).access('v128.store32_lane', address + lane * 4, lane);
  else at(0).access('v128.store', address);
}

/** Turns four channels of a quad into two pixels in each of two rows. */
function output(operands: Operands, [red, green, blue, alpha]: Value[]): void {
  const { code } = operands;
  for (const row of [0, 1]) {
    const interleaved = (a: Value, b: Value) => {
      operands.push(a);
      operands.push(b).shuffle(...[0, 4, 1, 5].map((lane) => lane + row * 2));
      return code.keep();
    };
    const [front, back] = [interleaved(red, green), interleaved(blue, alpha)];
    for (const column of [0, 1]) {
      code.get('out');
      if (row === 1) code.get('rowBytes').emit('i32.add');
      code.get(front).get(back);
      code
        .shuffle(...[0, 1, 4, 5].map((lane) => lane + column * 2))
        .access('v128.store', (code.quad * 2 + column) * 16);
    }
  }
}
