// The sections of a WebAssembly module.
import type { Body } from './code.ts';
import { I32, unsigned } from './instructions.ts';

/** The module's functions, by index: the host's, its own, and then all that that one calls. */
export const FUNCTIONS = { record: 0, paint: 1, called: 2 };

const SECTIONS = { custom: 0, types: 1, imports: 2, functions: 3, exports: 7, code: 10 };
const [FUNCTION, MEMORY, SIGNATURE] = [0, 2, 0x60];
/** A hint's length, and its one byte. */
const UNLIKELY = [1, 0];

const sized = (bytes: number[]): number[] => unsigned(bytes.length).concat(bytes);
const name = (text: string): number[] => sized([...text].map((letter) => letter.charCodeAt(0)));
const list = (entries: number[][]): number[] => unsigned(entries.length).concat(entries.flat());
const section = (id: number, bytes: number[]): number[] => [id].concat(sized(bytes));

/** `bodies` are in the order of `FUNCTIONS`. */
export function moduleOf(bodies: Body[]): Uint8Array<ArrayBuffer> {
  const signatures = [{ parameters: [I32], results: [] }, ...bodies].map(({ parameters, results }) => [
    SIGNATURE,
    ...sized(parameters),
    ...sized(results),
  ]);
  const imports = [
    [...name('host'), ...name('record'), FUNCTION, FUNCTIONS.record],
    [...name('host'), ...name('memory'), MEMORY, 0, 1],
  ];
  const hints = bodies.map(({ unlikely }, index) =>
    [index + 1].concat(list(unlikely.map((offset) => [...unsigned(offset), ...UNLIKELY]))),
  );
  const code = [[bodies.length], ...bodies.flatMap(({ bytes }) => [unsigned(bytes.length), bytes])];
  return joined([
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(SECTIONS.types, list(signatures)),
    section(SECTIONS.imports, list(imports)),
    section(SECTIONS.functions, list(bodies.map((_, index) => [index + 1]))),
    section(SECTIONS.exports, list([[...name('paint'), FUNCTION, FUNCTIONS.paint]])),
    section(SECTIONS.custom, name('metadata.code.branch_hint').concat(list(hints))),
    [SECTIONS.code, ...unsigned(lengthOf(code))],
    ...code,
  ]);
}

const lengthOf = (parts: ArrayLike<number>[]): number => parts.reduce((sum, { length }) => sum + length, 0);

function joined(parts: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(lengthOf(parts));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
