import type { Site, Tape } from '../../../glsl/float64/tape.ts';
import { addStep, callStep, type Step } from './steps.ts';

/** Entries that only hand their operand on. */
const HANDS_ON = ['=', 'if', 'loop'];

/** A table is written out at each pixel, and few of its entries are read. */
const IN_TABLES = ['literal', 'negate', 'float', '='];

function usedEntries({ sites: ofEntries, lefts, rights, colour }: Tape, sites: readonly Site[]): Uint8Array {
  const isUsed = new Uint8Array(lefts.length);
  for (const entry of colour) isUsed[entry] = 1;
  for (let entry = lefts.length - 1; entry > 0; entry--) {
    const { operation, argument } = sites[ofEntries[entry]];
    if (isUsed[entry] || argument || !IN_TABLES.includes(operation))
      isUsed[entry] = isUsed[lefts[entry]] = isUsed[rights[entry]] = 1;
  }
  return isUsed;
}

/** The steps of a tape, and those that are the colour. `isOwn` tells the person's sites from the library's. */
export function shaderSteps(tape: Tape, sites: readonly Site[], isOwn: (site: number) => boolean) {
  const steps: Step[] = [];
  const calls: Step[] = [];
  const callAt = new Map<number, Step>();
  const isUsed = usedEntries(tape, sites);
  const ofEntry: (Step | undefined)[] = [undefined];
  for (let entry = 1; entry < tape.sites.length; entry++) {
    const site = tape.sites[entry];
    const { operation, name, argument } = sites[site];
    const [left, right] = [ofEntry[tape.lefts[entry]], ofEntry[tape.rights[entry]]];
    // A variable that was never assigned to holds a zero that no step made.
    const zero = () => addStep(steps, { operation: 'input', value: 0, operands: [], site });
    // A call's arguments are the entries just before its own.
    const latest = calls.at(-1);
    const followsLatest = latest?.site === site - (latest?.operands.length ?? 0);
    if (operation === 'call' && followsLatest) callAt.set(entry, latest);
    if (argument && isOwn(site)) {
      if (!followsLatest || sites[latest.site].column !== sites[site].column)
        calls.push(callStep({ index: steps.length, name: argument.callee, operands: [], site, entry }));
      calls.at(-1)?.operands.push(left ?? zero());
    }
    if (!isUsed[entry] || operation === 'call' || HANDS_ON.includes(operation)) {
      if (left && name !== 'return' && isOwn(site)) left.name ??= name;
      ofEntry.push(left);
      continue;
    }
    let outer = entry;
    while (outer > 0 && !isOwn(tape.sites[outer])) outer = tape.calls[outer];
    const shown = outer > 0 ? tape.sites[outer] : undefined;
    const operands = right ? [left ?? zero(), right] : left ? [left] : [];
    const given = operation === 'input' && isOwn(site) ? name : undefined;
    ofEntry.push(
      addStep(steps, {
        operation,
        value: tape.values[entry],
        operands,
        site,
        shown,
        name: given,
        entry,
        call: callAt.get(tape.calls[entry]),
      }),
    );
  }
  return { steps, calls, colour: tape.colour.map((entry) => ofEntry[entry]) };
}
