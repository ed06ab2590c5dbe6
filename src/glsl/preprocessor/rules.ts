import type { Position } from '../source/error.ts';

/** Of GLSL ES. */
export type Version = 100 | 300;

/** What a shader that is read leniently is written in. One without `#version` counts as `es100`. */
export type Dialect = 'es100' | 'es300' | 'desktop';

/** The language that a shader is read as: one version as it is specified, or 3.00 with a dialect's liberties. */
export interface Edition {
  version: Version;
  dialect?: Dialect;
}

/** What the two uses of the preprocessor do not share. */
export interface Rules {
  /**
   * GLSL ES as specified. Otherwise, as with desktop drivers, `##` pastes, any macro may be defined anew,
   * an unknown name in `#if` is 0, and what follows a directive's last word is ignored.
   */
  isStrict: boolean;
  /** Throws if macros or conditions nest too deeply, or macros have made too many tokens. */
  checkLimit(name: 'nesting' | 'tokens', amount: number, at: Position): void;
}

/** What GLSL ES 1.00 needs an extension for, and 3.00 has built in. */
export const ES_EXTENSIONS = [
  'GL_OES_standard_derivatives',
  'GL_EXT_shader_texture_lod',
  'GL_EXT_frag_depth',
];
