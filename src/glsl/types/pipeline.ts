// The variables that the language gives a fragment shader.
import type { Context } from './context.ts';
import type { Variable } from './tree.ts';
import { arrayOf, BOOL, basic, FLOAT, INT, structOf, type Type } from './type.ts';

const at = { line: 1, column: 1 };

/** The least that WebGL2 promises, but for the one draw buffer that a picture has in GLSL ES 1.00. */
const limitsOf = (isOld: boolean) => ({
  VertexAttribs: 16,
  VertexUniformVectors: 256,
  VertexTextureImageUnits: 16,
  CombinedTextureImageUnits: 32,
  TextureImageUnits: 16,
  FragmentUniformVectors: 224,
  ...(isOld
    ? { DrawBuffers: 1, VaryingVectors: 15 }
    : { DrawBuffers: 4, VertexOutputVectors: 16, FragmentInputVectors: 15, ProgramTexelOffset: 7 }),
});

export function providePipeline(context: Context, extensions: ReadonlySet<string>): Variable[] {
  const variables: Variable[] = [];
  const add = (name: string, type: Type, storage: Variable['storage'], value?: number) => {
    const readOnly = storage === 'const' || (storage === 'input' && !context.dialect);
    const variable: Variable = { name, type, at, storage, readOnly, precision: 'highp' };
    if (value === undefined) variables.push(variable);
    else variable.value = { kind: 'literal', at, type, value, constant: true };
    context.provide(name, { variable });
  };

  const vec4 = basic('float', 4);
  const range = ['near', 'far', 'diff'].map((name) => ({ name, type: FLOAT }));
  add('gl_FragCoord', vec4, 'input');
  add('gl_FrontFacing', BOOL, 'input');
  add('gl_PointCoord', basic('float', 2), 'input');
  add('gl_DepthRange', structOf('gl_DepthRangeParameters', range), 'input');
  for (const [name, value] of Object.entries(limitsOf(context.isOld)))
    add(`gl_Max${name}`, INT, 'const', value);
  if (context.isOld) {
    add('gl_FragColor', vec4, 'output');
    add('gl_FragData', arrayOf(vec4, 1), 'output');
    if (extensions.has('GL_EXT_frag_depth')) add('gl_FragDepthEXT', FLOAT, 'output');
  } else {
    add('gl_FragDepth', FLOAT, 'output');
    if (context.dialect) add('gl_FragDepthEXT', FLOAT, 'output');
    add('gl_MinProgramTexelOffset', INT, 'const', -8);
  }
  return variables;
}
