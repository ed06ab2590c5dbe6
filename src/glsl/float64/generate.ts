// A checked shader as JavaScript that runs one pixel. Its floats are doubles, and its literals keep their written digits.

import { withinStack } from '../source/limits.ts';
import type { UniformSlot } from '../types/slots.ts';
import { slotsOf } from '../types/slots.ts';
import type { Shader, Variable } from '../types/tree.ts';
import { scalarsOf } from '../types/type.ts';
import { writeCall } from './calls.ts';
import { writeExpression } from './expressions.ts';
import { inMemory, namesOf, scalarsIn } from './places.ts';
import { type Mode, Script } from './script.ts';
import { writeStatement } from './statements.ts';
import type { Site } from './tape.ts';
import type { Writing } from './writing.ts';

export interface Generated {
  mode: Mode;
  /**
   * The body of a function of `memory`, `inputs`, `host`, `tape` and `values`, which returns two others.
   * `start()` takes in uniforms and constants, and `pixel(x, y)` leaves a colour at the start of `memory`, or throws `host` to discard.
   */
  text: string;
  /** How many numbers `memory` holds. A uniform has the same address in `inputs`. */
  size: number;
  /** Their addresses are in bytes of the compiler's memory: four for each number. */
  uniforms: UniformSlot[];
  /** Positions are those of the text that was checked. */
  sites: Site[];
  hasDerivatives: boolean;
}

export const generate = (shader: Shader, mode: Mode): Generated =>
  withinStack('The shader is nested too deeply.', () => write(shader, mode));

function write({ globals, main, colour }: Shader, mode: Mode): Generated {
  const script = new Script(mode);
  const writing: Writing = {
    script,
    places: new Map(),
    indexed: new Set(),
    defined: new Map(),
    exits: {},
    expression: (node) => writeExpression(writing, node),
    statements(nodes) {
      for (const node of nodes) writeStatement(writing, node);
    },
  };
  const result = inMemory(script.reserve(4));
  for (const { variable } of globals) {
    writing.indexed.add(variable);
    writing.places.set(variable, inMemory(script.reserve(variable.type.size)));
  }

  const placeOf = (variable: Variable) => writing.places.get(variable) as ReturnType<typeof inMemory>;
  const takeIn = (variable: Variable, codeOf: (index: number) => string) => {
    const { name, type, at } = variable;
    const [names, targets] = [namesOf(name, type), scalarsIn(placeOf(variable), type)];
    const input = scalarsOf(type).map((scalar, index) =>
      script.compute({ operation: 'input', scalar, name: names[index] }, at, codeOf(index)),
    );
    script.store(targets, input);
  };

  const uniforms: UniformSlot[] = [];
  script.define('start', [], () => {
    for (const node of globals) {
      const { variable } = node;
      const address = Number(placeOf(variable).address);
      if (variable.storage === 'const') writing.statements([node]);
      if (variable.storage !== 'uniform') continue;
      uniforms.push(...slotsOf(variable, address * 4));
      takeIn(variable, (index) => `inputs[${address + index}]`);
    }
  });
  script.define('pixel', ['x', 'y'], () => {
    script.add('turns = 0;');
    for (const node of globals) {
      const { name, storage } = node.variable;
      if (name in PIPELINE) takeIn(node.variable, (index) => PIPELINE[name][index]);
      else if (storage !== 'const' && storage !== 'uniform') writing.statements([node]);
    }
    writeCall(writing, { routine: main, args: [], at: main.at });
    const channels = colour ? scalarsIn(placeOf(colour), colour.type.element ?? colour.type) : [];
    for (const [channel, missing] of [0, 0, 0, Number(channels.length > 0)].entries())
      script.store(
        [result.scalar(channel)],
        [channels[channel] ?? script.literal(missing, 'float', main.at)],
      );
  });
  const { size, sites, hasDerivatives } = script;
  return {
    mode,
    text: `let turns = 0;\n${script.text}\nreturn { start, pixel };`,
    size,
    uniforms,
    sites,
    hasDerivatives,
  };
}

/** There is no vertex shader, so the shader's own inputs are zero. */
const PIPELINE: Record<string, string[]> = Object.assign(Object.create(null), {
  gl_FragCoord: ['x', 'y', '0.5', '1'],
  gl_DepthRange: ['0', '1', '1'],
  gl_FrontFacing: ['1'],
});
