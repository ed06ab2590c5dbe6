// GLSL ES to WebAssembly SIMD. The passes, in order. docs/reference/simd.md outlines them.

import { fail } from '../source/error.ts';
import { parse } from '../syntax/parse.ts';
import { preprocess } from '../syntax/preprocess.ts';
import { check } from '../types/check.ts';
import type { Shader } from '../types/tree.ts';
import { type Emitted, emitModule } from './emit/module.ts';
import type { Layout } from './ir/memory.ts';
import { builtInsOf } from './library/library.ts';
import { constantEvaluator, lower, type UniformSlot } from './lower/lower.ts';
import type { MakeProbe } from './lower/probe.ts';
import { removeDeadCode } from './optimise/dead-code.ts';
import { findDivergence } from './optimise/divergence.ts';
import { schedule } from './optimise/schedule.ts';

/** A compiled shader. It can be posted to a worker, which then shares its machine code. */
export interface Compiled extends Omit<Emitted, 'bytes'> {
  module: WebAssembly.Module;
  layout: Pick<Layout, 'size' | 'contents'>;
  uniforms: UniformSlot[];
  /** The addresses of the shared memory that it reads. A uniform that is not among them has no effect. */
  reads: Set<number>;
  /** A pixel's colour depends on its neighbours in the quad. */
  hasDerivatives: boolean;
}

/** Throws a ShaderError if the text is no valid fragment shader. */
export function analyse(source: string): Shader {
  return withinStack(() => {
    const text = preprocess(source);
    const { version, extensions } = text;
    const language = { version, builtIns: builtInsOf(version, extensions), evaluate: constantEvaluator() };
    return check(parse(text), language, extensions);
  });
}

/** Throws a ShaderError if the shader is past a limit. */
export function generate(shader: Shader, probe?: MakeProbe): Compiled {
  return withinStack(() => {
    const { flow, uniforms } = lower(shader, probe);
    const { layout } = flow;
    const live = removeDeadCode(flow);
    const { bytes, ...places } = emitModule(
      flow,
      layout,
      schedule(flow),
      findDivergence(flow),
      shader.main.at,
    );
    return {
      module: new WebAssembly.Module(bytes),
      layout: { size: layout.size, contents: layout.contents },
      uniforms,
      ...places,
      reads: new Set(live.filter(({ op }) => op === 'peek').map(({ args }) => args[1].bits)),
      hasDerivatives: live.some(({ op }) => op === 'across' || op === 'up'),
    };
  });
}

export const compile = (source: string): Compiled => generate(analyse(source));

/** Nesting is limited within a function and among calls, but inlining multiplies the two. */
function withinStack<T>(run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof Error && /call stack|too much recursion/.test(error.message))) throw error;
    return fail({ line: 1, column: 1 }, 'The shader is nested too deeply, with every call inlined.');
  }
}
