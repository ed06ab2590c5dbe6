import { type Finding, Problem, unlessProblem } from '../../common/problem.ts';
import { scan } from '../../core/parity/scan.ts';
import type { Scene } from '../../core/scene.ts';
import { type Call, callsOf } from '../../glsl/passes/calls.ts';
import { placeInProgram } from '../../glsl/passes/program.ts';
import type { Engine } from '../../sides/engine.ts';
import { linesOfCalls, placeOfCall, swapCalls } from './calls.ts';
import { explainsAll, paintWindow, type ShaderCase } from './case.ts';
import { askTapes } from './tapes/ask.ts';

const WINDOW = 48;
const MOST_SINGLE_CALLS = 24;

const towardsZero = (x: string) => `(sign(${x}) * floor(abs(${x})))`;

/** Each built-in as it is ported by mistake. The two agree on everything but negative numbers. */
const PORTS: Record<string, { macro: string; fix: string }> = {
  mod: {
    macro: `(x, y) ((x) - (y) * ${towardsZero('(x) / (y)')})`,
    fix: "GLSL's mod takes the sign of the divisor, while % in JavaScript, C and C# takes that of the dividend: mod(-1.0, 3.0) is 2, but -1 % 3 is -1. In the reference, write x - y * Math.floor(x / y).",
  },
  fract: {
    macro: `(x) ((x) - ${towardsZero('x')})`,
    fix: "GLSL's fract is never negative, while x % 1 is: fract(-0.25) is 0.75, but -0.25 % 1 is -0.25. In the reference, write x - Math.floor(x).",
  },
  floor: {
    macro: `(x) ${towardsZero('x')}`,
    fix: "GLSL's floor rounds down, while x | 0, Math.trunc and a cast to int round towards zero. In the reference, write Math.floor(x).",
  },
  trunc: {
    macro: '(x) floor(x)',
    fix: "The shader's trunc rounds towards zero, as % and fmod do, while the reference rounds down. In the shader, write floor, or mod for a remainder.",
  },
};
const MACROS = Object.fromEntries(Object.entries(PORTS).map(([name, { macro }]) => [name, macro]));

/** Makes the shader round negative numbers the other way, and sees whether the mismatch goes. */
export async function findNegativeMod(engine: Engine, scene: Scene, inHand: ShaderCase): Promise<Finding[]> {
  const { sides, shader, tolerance, signal } = inHand;
  const calls = callsOf(shader, Object.keys(PORTS));
  if (calls.length === 0) return [];
  // Each trial costs a run of the driver's compiler, so it is made only if it could mend nearly all the wrong pixels.
  const linesAt = await unlessProblem(askTapes(engine, scene, 'negativeRoundings', inHand.wrong, inHand));
  const mayMend = (group: Call[]) => {
    const own = linesOfCalls(shader, group);
    const isIn = (line: number) => own.includes(placeInProgram(shader, line).textLine);
    return !linesAt || linesAt.filter((lines) => !lines.some(isIn)).length <= linesAt.length / 4;
  };
  const { tile, reference, wrong } = await paintWindow(inHand, WINDOW);

  for (const group of groupsOf(calls).filter(mayMend)) {
    const candidate = inHand.withShader(swapCalls(shader, group, MACROS));
    const values = await candidate.paint(tile, signal).catch((error) => {
      // The name may be a function of the shader's own, which the macro does not fit.
      if (!(error instanceof Problem && error.finding.kind === 'compile')) throw error;
    });
    if (!values || scan(reference, values, tolerance).suspects.length > wrong.length / 4) continue;
    if (!(await explainsAll({ ...sides, candidate }, inHand))) continue;

    const fixes = [...new Set(group.map(({ name }) => PORTS[name].fix))];
    const message = `The pictures differ only where a number is negative. ${fixes.join(' ')}`;
    return [{ kind: 'negative-mod', message, ...(group.length === 1 && placeOfCall(shader, group[0])) }];
  }
  return [];
}

/** The smallest explanation first: one call, then all calls of one built-in, then of several. */
function groupsOf(calls: Call[]): Call[][] {
  // The shader's own calls come after those of what it includes.
  const singles = calls
    .slice(-MOST_SINGLE_CALLS)
    .reverse()
    .map((call) => [call]);
  const kinds = [
    ...Object.keys(PORTS).map((name) => [name]),
    ['mod', 'fract'],
    ['fract', 'floor'],
    ['mod', 'fract', 'floor'],
  ];
  const several = kinds
    .filter((names) => names.every((name) => calls.some((call) => call.name === name)))
    .map((names) => calls.filter(({ name }) => names.includes(name)));
  return [...singles, ...several.filter((group) => group.length > 1)];
}
