// Small edits of a script, each of which might give the shader's value at the place where the two part.
import type { Report } from '../../../javascript/instrument.ts';
import type { Parting } from '../parting/parting.ts';
import { areSame } from '../parting/values.ts';
import { type Splice, shortest, swapped } from './splice.ts';

const SHIFTS: Record<string, string> = { '>>': '>>>', '>>>': '>>' };
const EQUALITY: Record<string, string> = { '==': '===', '!=': '!==' };

/** `operands` are the reports of its operands, and positions are those of `code`. The likeliest first. */
export function scriptEdits(code: string, report: Report, operands: Report[], parting: Parting): Splice[][] {
  const { shader, reference, values } = parting;
  if (!reference || reference.isInside) return [];
  const { operation, range, head, isCall, isAssignment } = report;
  const [whole, left, right] = [report, ...operands].map(({ range }) => code.slice(...range));
  const [wanted, given] = values;
  const [a, b] = reference.operands;
  const edits: Splice[][] = [];
  const wrap = (name: string) =>
    edits.push([
      [range, isAssignment ? `${left} = ${name}(${left} ${operation} ${right})` : `${name}(${whole})`],
    ]);
  const rename = (to: string) => edits.push([[head, to + (isAssignment ? '=' : '')]]);

  if (reference.operation === 'call') {
    const [first, second] = values.map((value) =>
      reference.operands.findIndex((each) => areSame(each, value)),
    );
    // Arguments that are no numbers are missing from its values, so that the two may lie further on.
    return operands.slice(0, operands.length - reference.operands.length + 1).flatMap((_, by) => {
      const [one, other] = [operands[first + by], operands[second + by]];
      return one && other ? [swapped(code, one.range, other.range)] : [];
    });
  }
  if (reference.operation === 'literal') {
    const value = shader.operands.length === 0 ? shader.value : wanted;
    return [[[range, /^0x/i.test(whole) ? `0x${(value >>> 0).toString(16)}` : shortest(value)]]];
  }
  if (operation === '*' && Number.isInteger(a) && Number.isInteger(b) && Math.abs(a * b) >= 2 ** 31)
    edits.push([[range, `${isAssignment ? `${left} = ` : ''}Math.imul(${left}, ${right})`]]);
  if (Object.hasOwn(SHIFTS, operation)) rename(SHIFTS[operation]);
  if (
    !shader.isInside &&
    shader.operation !== reference.operation &&
    shader.operands.length === operands.length
  ) {
    if (!isCall && /^\W+$/.test(shader.operation)) rename(EQUALITY[shader.operation] ?? shader.operation);
    if (isCall && shader.operation in Math) rename(`Math.${shader.operation}`);
  }
  if (
    operands.length === 2 &&
    !isAssignment &&
    areSame(a, shader.operands[1]) &&
    areSame(b, shader.operands[0])
  )
    edits.push(swapped(code, operands[0].range, operands[1].range));
  if (reference.value !== given) return edits;
  for (const name of ['floor', 'trunc', 'abs'] as const)
    if (areSame(Math[name](given), wanted)) wrap(`Math.${name}`);
  if (given < 0 && given >>> 0 === wanted && !isAssignment) edits.push([[range, `((${whole}) >>> 0)`]]);
  return edits;
}
