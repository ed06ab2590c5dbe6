// GLSL ES to WebAssembly SIMD. The passes, in order. docs/reference/simd.md outlines them.

import { preprocessStrictly } from '../preprocessor/strict.ts';
import { withinStack } from '../source/limits.ts';
import { MIPMAPS } from '../source/source.ts';
import { parse } from '../syntax/parse.ts';
import { check } from '../types/check.ts';
import type { UniformSlot } from '../types/slots.ts';
import type { Shader } from '../types/tree.ts';
import { type Emitted, emitModule } from './emit/module.ts';
import type { Layout } from './ir/memory.ts';
import { languageOf } from './library/language.ts';
import { lower } from './lower/lower.ts';
import type { MakeProbe } from './lower/probe.ts';
import { removeDeadCode } from './optimise/dead-code.ts';
import { findDivergence } from './optimise/divergence.ts';
import { isDerivative } from './optimise/quads.ts';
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

/** Nesting is limited within a function and among calls, but inlining multiplies the two. */
const TOO_DEEP = 'The shader is nested too deeply, with every call inlined.';

/** Throws a ShaderError if the text is no valid fragment shader. */
export function analyse(source: string): Shader {
  return withinStack(TOO_DEEP, () => {
    const { tokens, version, extensions } = preprocessStrictly(source);
    const language = languageOf(
      { version },
      extensions,
      tokens.some(({ text }) => text === MIPMAPS),
    );
    return check(parse(tokens, language).declarations, language, extensions);
  });
}

/** Throws a ShaderError if the shader is past a limit. */
export function generate(shader: Shader, probe?: MakeProbe): Compiled {
  return withinStack(TOO_DEEP, () => {
    const { flow, uniforms } = lower(shader, probe);
    const { layout } = flow;
    const live = removeDeadCode(flow);
    const { bytes, ...places } = emitModule(flow, schedule(flow), findDivergence(flow), shader.main.at);
    return {
      module: new WebAssembly.Module(bytes),
      layout: { size: layout.size, contents: layout.contents },
      uniforms,
      ...places,
      reads: new Set(live.filter(({ op }) => op === 'peek').map(({ args }) => args[1].bits)),
      hasDerivatives: live.some(isDerivative),
    };
  });
}

export const compile = (source: string): Compiled => generate(analyse(source));
