// An error loses its class and its fields on the way out of a worker or a page, so ours travel as data.
import { type TransferHandler, transferHandlers } from 'comlink';
import { Problem, Untrusted } from '../../common/problem.ts';
import { ShaderError } from '../../glsl/source/error.ts';
import { CompileError, GpuLost, MissingGrid, NoGpu } from '../shader/device.ts';

/** Each before the one that it extends. */
const CLASSES = { Problem, ShaderError, CompileError, GpuLost, MissingGrid, NoGpu, Untrusted };

export interface PackedError {
  className: keyof typeof CLASSES;
  fields: { message: string };
}

/** Gives nothing for an error that is not ours. */
export function packError(error: unknown): PackedError | undefined {
  const className = (Object.keys(CLASSES) as PackedError['className'][]).find(
    (name) => error instanceof CLASSES[name],
  );
  return className && { className, fields: { ...(error as Error), message: (error as Error).message } };
}

export const unpackError = ({ className, fields }: PackedError): Error =>
  Object.assign(Object.setPrototypeOf(new Error(fields.message), CLASSES[className].prototype), fields);

/** Has Comlink do the same, in this thread. */
export function carryErrors(): void {
  const usual = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, object>;
  transferHandlers.set('throw', {
    canHandle: usual.canHandle,
    serialize(thrown: { value: unknown }) {
      const packed = packError(thrown.value);
      return packed ? [packed, []] : usual.serialize(thrown);
    },
    deserialize(data: PackedError | object) {
      throw 'className' in data ? unpackError(data) : usual.deserialize(data);
    },
  });
}
