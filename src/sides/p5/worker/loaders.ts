// p5 2's `loadImage` and its kin give a promise, and 1.x's an object that is filled in later. Here they give one thing that is both.
import { messageOf, Problem } from '../../../common/problem.ts';
import { faultIn } from './files.ts';
import { type Method, type P5, wrap } from './p5.ts';

type OnLoad = (loading: Promise<unknown>) => void;

const PROMISED = ['then', 'catch', 'finally'] as const;
const SEPARATORS: Record<string, string> = { csv: ',', tsv: '\t', ssv: ';' };

/** `onLoad` is given each load as it begins. */
export function adaptLoaders({ prototype }: P5, onLoad?: OnLoad): void {
  wrap(prototype, 'loadTable', withOldOptions);
  for (const name of Object.keys(prototype).filter((each) => /^load(?!Pixels)[A-Z]/.test(each)))
    wrap(prototype, name, (own) => loadingLate(own, name, onLoad));
}

/** 1.x takes 'header' and the name of a format, in any order. p5 2 would take the first for a separator. */
function withOldOptions(own: Method): Method {
  return function (path, ...rest) {
    const format = rest.find((option) => Object.hasOwn(SEPARATORS, option));
    if (!format && rest[0] !== 'header') return own.call(this, path, ...rest);
    const separator = SEPARATORS[format ?? String(path).slice(-3)] ?? ',';
    const callbacks = rest.filter((option) => typeof option === 'function');
    return own.call(this, path, separator, rest.includes('header'), ...callbacks);
  };
}

function fill(early: object, value: unknown): void {
  if (value instanceof Uint8Array) Object.assign(early, { bytes: value });
  else if (Object(value) === value) {
    Object.defineProperties(early, Object.getOwnPropertyDescriptors(value));
    Object.setPrototypeOf(early, Object.getPrototypeOf(value));
    // A picture and a model refer to themselves.
    for (const [key, field] of Object.entries(early))
      if (field === value || (field?.length === 1 && field[0] === value))
        Reflect.set(early, key, field === value ? early : [early]);
  }
}

function loadingLate(own: Method, loader: string, onLoad?: OnLoad): Method {
  return function (...args) {
    const early = loader === 'loadStrings' ? [] : {};
    let [isAwaited, hasArrived] = [false, false];
    // Only here does the stack still have the sketch's line.
    const { stack } = new Error();

    const arrive = (value: unknown) => {
      if (!hasArrived) fill(early, value);
      hasArrived = true;
      if (!callback || loader !== 'loadImage' || isAwaited) return value;
      // A callback that resizes a picture must resize the one that the sketch holds, and may settle a promise with it.
      for (const name of PROMISED) Reflect.deleteProperty(early, name);
      return early;
    };
    const explain = (error?: unknown): never => {
      // After that, it is the callback's own.
      if (hasArrived) throw error;
      const paths = args.filter((arg) => typeof arg === 'string').slice(0, loader === 'loadShader' ? 2 : 1);
      const why = error instanceof Error ? messageOf(error) : 'A browser cannot read it.';
      const fault =
        paths.map(faultIn).find(Boolean) ?? new Problem('file', `${args[0]} could not be loaded. ${why}`);
      throw Object.assign(fault, { stack });
    };

    const callback = args.find((arg) => typeof arg === 'function');
    const given = callback
      ? args.with(args.indexOf(callback), (value: unknown) => callback(arrive(value)))
      : args;
    const loading = Promise.resolve(own.apply(this, given)).then((value) => {
      if (callback) return value;
      // The loaders of shaders only log a failure.
      if (value === undefined) explain();
      arrive(value);
      return value;
    }, explain);
    onLoad?.(loading);
    for (const name of PROMISED)
      Object.defineProperty(early, name, {
        configurable: true,
        value(...handlers: unknown[]) {
          isAwaited = true;
          return Reflect.apply(loading[name], loading, handlers);
        },
      });
    return early;
  };
}
