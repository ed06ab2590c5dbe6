import { LruCache } from '../../common/lru-cache.ts';
import { messageOf } from '../../common/problem.ts';
import { wordsOf } from '../../glsl/preprocessor/tokens.ts';
import { CompileError } from '../shader/device.ts';
import { activeUniforms, type Uniform } from '../shader/uniforms.ts';
import type { p5 } from './p5.ts';

export interface Program {
  shader: p5.Shader;
  uniforms: Uniform[];
  /** Some pixels may go unwritten, so the target must be cleared first. */
  discards: boolean;
}

/** What p5 keeps to itself, and has no public way to reach. */
interface ShaderInternals {
  init(): void;
  uniforms: object;
  samplers: unknown[];
  _glProgram: WebGLProgram;
  _vertShader: WebGLShader;
  _fragShader: WebGLShader;
}

// Stretches plane(1, 1) over the viewport.
const VERTEX_SHADER = `#version 300 es
in vec3 aPosition;
void  main() { gl_Position = vec4(sign(aPosition.xy), 0.0, 1.0); }`;

const KEPT_PROGRAMS = 24;

/** Compiled p5 shaders by their text. p5 never deletes a program, so the longest unused is deleted here. */
export class Programs {
  readonly #p: p5;
  readonly #gl: WebGL2RenderingContext;
  readonly #kept = new LruCache<string, Program>(KEPT_PROGRAMS, ({ shader }) => {
    const internals = shader as unknown as ShaderInternals;
    this.#gl.deleteProgram(internals._glProgram);
    this.#gl.deleteShader(internals._vertShader);
    this.#gl.deleteShader(internals._fragShader);
  });

  constructor(p: p5, gl: WebGL2RenderingContext) {
    this.#p = p;
    this.#gl = gl;
  }

  get(text: string): Program {
    return this.#kept.use(text, () => this.#compile(text));
  }

  delete(text: string): void {
    this.#kept.delete(text);
  }

  #compile(text: string): Program {
    const shader = this.#p.createShader(VERTEX_SHADER, text);
    const internals = shader as unknown as ShaderInternals;
    try {
      internals.init();
    } catch (error) {
      // The driver's log is only to be had from the middle of p5's message.
      const message = messageOf(error);
      throw new CompileError(
        /(?:fragment shader|shader program): ([\s\S]*?)(?: in:\n\n|$)/.exec(message)?.[1] ?? message,
      );
    }
    // Or p5 would overwrite any uniform that shares a name with one of its own, and rebind the samplers.
    internals.uniforms = {};
    internals.samplers = [];
    return {
      shader,
      uniforms: activeUniforms(this.#gl, internals._glProgram),
      discards: wordsOf(text).includes('discard'),
    };
  }
}
