// Which of the library's functions each version and dialect has, and under which names.
import type { Edition } from '../../preprocessor/rules.ts';
import type { Language } from '../../types/context.ts';
import { takes } from '../../types/conversions.ts';
import type { Routine } from '../../types/tree.ts';
import { constantEvaluator } from '../lower/constants.ts';
import { isBuiltIn, overloadsOf } from './library.ts';
import { MIPMAPPED } from './textures.ts';

const NEW_IN_300 =
  /^(a?(sin|cos|tan)h|trunc|round.*|modf|is(nan|inf)|.*Bits.*|(un)?pack.*|outerProduct|transpose|determinant|inverse|tex.*)$/;
const DERIVATIVES = ['dFdx', 'dFdy', 'fwidth'];
/** Older names of the texture functions: texture2D, texture2DLodEXT and so on. */
const OLD_TEXTURE = /^texture(2D|Cube)((?:Proj)?(?:Lod|Grad)?)(EXT|ARB)?$/;

/** GLSL ES 1.00 lacks it, or needs an extension for it. */
export const isNewIn300 = (name: string): boolean =>
  isBuiltIn(name) && (NEW_IN_300.test(name) || DERIVATIVES.includes(name));

const builtInsOf300 = (name: string): readonly Routine[] => (isBuiltIn(name) ? overloadsOf(name) : []);

function oldTextures(name: string): readonly Routine[] {
  const [, kind, form] = OLD_TEXTURE.exec(name) ?? [];
  return kind
    ? overloadsOf(`texture${form}`).filter(({ parameters }) => parameters[0].type.name === `sampler${kind}`)
    : [];
}

function builtInsOf100(name: string, extensions: ReadonlySet<string>): readonly Routine[] {
  const [, kind, form, suffix] = OLD_TEXTURE.exec(name) ?? [];
  if (kind) {
    const exists = /Lod|Grad/.test(form)
      ? suffix === 'EXT' && extensions.has('GL_EXT_shader_texture_lod')
      : !suffix;
    return exists ? oldTextures(name) : [];
  }
  if (isNewIn300(name) && !(DERIVATIVES.includes(name) && extensions.has('GL_OES_standard_derivatives')))
    return [];
  const isOnFloats = /^(abs|sign|min|max|clamp|mix)$/.test(name);
  return builtInsOf300(name).filter(
    ({ parameters }) => !isOnFloats || parameters.every(({ type }) => type.scalar === 'float'),
  );
}

/** Every dialect has the functions of 3.00, and the old names of the texture functions. */
export function languageOf(
  { version, dialect }: Edition,
  extensions: ReadonlySet<string> = new Set(),
  hasMipmaps = false,
): Language {
  return {
    version,
    dialect,
    builtIns(name) {
      if (hasMipmaps && overloadsOf(MIPMAPPED + name).length > 0) return overloadsOf(MIPMAPPED + name);
      if (version === 100) return builtInsOf100(name, extensions);
      return dialect && !isBuiltIn(name) ? oldTextures(name) : builtInsOf300(name);
    },
    // GLSL ES 1.00 lets a shader add overloads, and desktop drivers let it replace them too.
    mayOverload(name, types) {
      if (version === 300 && dialect !== 'es100') return dialect === 'desktop' || !isBuiltIn(name);
      const fixed = dialect && !isBuiltIn(name) ? [] : builtInsOf100(name, extensions);
      return !fixed.some((builtIn) => takes(builtIn, types));
    },
    evaluate: constantEvaluator(),
  };
}
