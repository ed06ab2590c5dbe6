import type { Variable } from './tree.ts';
import { leavesOf, type Type } from './type.ts';

/** Where the host puts a uniform: one word for each scalar. */
export interface UniformSlot {
  name: string;
  /** Of one element, if it is an array. */
  type: Pick<Type, 'name' | 'size' | 'scalar'>;
  count: number;
  address: number;
}

/** Of a uniform that starts at this address, in bytes. */
export const slotsOf = (uniform: Variable, address: number): UniformSlot[] =>
  Array.from(leavesOf(uniform), ({ name, type, offset }) => {
    const { name: typeName, size, scalar } = type.element ?? type;
    return {
      name,
      type: { name: typeName, size, scalar },
      count: type.length || 1,
      address: address + offset * 4,
    };
  });
