import { Problem, Untrusted } from '../../common/problem.ts';
import { ShaderError } from '../../glsl/source/error.ts';
import { CompileError, GpuLost, MissingBuffer, NoGpu } from '../shader/device.ts';

/** Each before the one that it extends. */
const CLASSES = { Problem, ShaderError, CompileError, GpuLost, MissingBuffer, NoGpu, Untrusted };

interface PackedError {
  className: keyof typeof CLASSES;
  fields: { message: string };
}

/** An error that is not ours stays as it is. */
export function packError(error: unknown): unknown {
  const className = Object.entries(CLASSES).find(([, Class]) => error instanceof Class)?.[0];
  return className
    ? { className, fields: { ...(error as Error), message: (error as Error).message } }
    : error;
}

export function unpackError(thrown: unknown): unknown {
  const { className, fields } = Object(thrown) as PackedError;
  if (!Object.hasOwn(CLASSES, className)) return thrown;
  return Object.assign(
    Object.setPrototypeOf(new Error(fields.message), CLASSES[className].prototype),
    fields,
  );
}

/** A worker's calls, which now throw what a pool can unpack. */
export function packingErrors<Api extends Record<string, (...args: never[]) => unknown>>(api: Api): Api {
  const calls = Object.entries(api).map(([name, call]) => [
    name,
    async (...args: never[]) => {
      try {
        return await call(...args);
      } catch (error) {
        throw packError(error);
      }
    },
  ]);
  return Object.fromEntries(calls);
}
