import type { Site, Tape } from '../../../glsl/float64/tape.ts';
import { addStep, type Step } from './steps.ts';

/** Entries that only hand their operand on. */
const HANDS_ON = ['=', 'if', 'loop'];

/** The steps of a tape, and those that are the colour. `isOwn` tells the person's sites from the library's. */
export function shaderSteps(tape: Tape, sites: readonly Site[], isOwn: (site: number) => boolean) {
  const steps: Step[] = [];
  const ofEntry: (Step | undefined)[] = [undefined];
  for (let entry = 1; entry < tape.sites.length; entry++) {
    const site = tape.sites[entry];
    const { operation, name } = sites[site];
    const [left, right] = [ofEntry[tape.lefts[entry]], ofEntry[tape.rights[entry]]];
    if (operation === 'call' || HANDS_ON.includes(operation)) {
      if (left && name !== 'return' && isOwn(site)) left.name ??= name;
      ofEntry.push(left);
      continue;
    }
    let outer = entry;
    while (outer > 0 && !isOwn(tape.sites[outer])) outer = tape.calls[outer];
    const shown = outer > 0 ? tape.sites[outer] : undefined;
    // A variable that was never assigned to holds a zero that no step made.
    const zero = () => addStep(steps, { operation: 'input', value: 0, operands: [], site });
    const operands = right ? [left ?? zero(), right] : left ? [left] : [];
    const given = operation === 'input' && isOwn(site) ? name : undefined;
    ofEntry.push(
      addStep(steps, { operation, value: tape.values[entry], operands, site, shown, name: given, entry }),
    );
  }
  return { steps, colour: tape.colour.map((entry) => ofEntry[entry]) };
}
