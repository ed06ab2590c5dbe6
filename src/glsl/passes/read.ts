import { codeOf, findWords } from '../preprocessor/tokens.ts';
import type { ShaderSource, Shaders } from '../source/source.ts';
import { expandIncludes, type FindInclude, MAX_SOURCE_LENGTH, type ShaderFile, tooLong } from './includes.ts';
import { refuseOtherLanguages } from './languages.ts';
import { readQml } from './qml.ts';

/** Among the passes, this one paints nothing. As Shadertoy's Common tab, it goes before every shader. */
export const COMMON = 'common';

/** A picture's shader, and those of its buffers by their names. */
export function readShaders(
  main: ShaderFile,
  { [COMMON]: common, ...files }: Record<string, ShaderFile>,
  find: FindInclude,
): Shaders {
  const source = readShader(main, find, common);
  const passes = Object.entries(files).map(([name, file]) => [
    name,
    { ...readShader(file, find, common), isPass: true },
  ]);
  return passes.length > 0 ? { source, passes: Object.fromEntries(passes) } : { source };
}

/** Takes a file as someone has it, GLSL of any dialect or QML, and puts its includes in place. */
export function readShader(main: ShaderFile, find: FindInclude, common?: ShaderFile): ShaderSource {
  if (main.text.length > MAX_SOURCE_LENGTH) throw tooLong(main.file);
  const isQml =
    /\.qml$/i.test(main.file) ||
    (main.text.includes('ShaderEffect') && findWords(codeOf(main.text), 'ShaderEffect', '{'));
  const qml = isQml ? readQml(main, find) : undefined;
  try {
    return { ...expandIncludes(qml ?? main, find, common), properties: qml?.properties };
  } catch (error) {
    refuseOtherLanguages(main.file, codeOf(main.text));
    throw error;
  }
}
