// Cases adapted from the Khronos Group's dEQP shader data. They are not part of the project.
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile } from '../../src/glsl/compiler/compile.ts';
import { ShaderError } from '../../src/glsl/source/error.ts';
import { ownPath } from '../../src/hosts/node/files/paths.ts';
import { run } from './run.ts';

const file = ownPath('../shared/conformance/glsl-es.jsonl');
const isThere = existsSync(file);
if (!isThere) console.warn(`The GLSL ES conformance cases were NOT run: there is no ${file}.`);

function failuresAmong(expected: string, fault: (source: string) => string | undefined) {
  const all = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const cases = all.filter((each) => each.expect === expected);
  expect(cases.length).toBeGreaterThan(0);
  return cases.flatMap(({ name, source }) => {
    const found = fault(source);
    return found ? [`${name}: ${found}`] : [];
  });
}

test.skipIf(!isThere)('every valid conformance case paints white', () => {
  const failures = failuresAmong('white', (source) => {
    try {
      return run(source, 32, 2).every((value) => value === 1) ? undefined : 'not white';
    } catch (error) {
      return String(error);
    }
  });
  expect(failures).toEqual([]);
});

test.skipIf(!isThere)('every invalid conformance case is refused, with a place', () => {
  const failures = failuresAmong('error', (source) => {
    try {
      compile(source);
      return 'accepted';
    } catch (error) {
      return error instanceof ShaderError && error.at.line > 0 && error.at.column > 0
        ? undefined
        : String(error);
    }
  });
  expect(failures).toEqual([]);
});
