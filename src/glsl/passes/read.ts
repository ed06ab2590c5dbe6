import { codeOf, findWords } from '../preprocessor/tokens.ts';
import type { ShaderSource } from '../source/source.ts';
import { expandIncludes, type FindInclude, MAX_SOURCE_LENGTH, type ShaderFile, tooLong } from './includes.ts';
import { refuseOtherLanguages } from './languages.ts';
import { readQml } from './qml.ts';

/** Takes a file as someone has it, GLSL of any dialect or QML, and puts its includes in place. */
export function readShader(main: ShaderFile, find: FindInclude): ShaderSource {
  if (main.text.length > MAX_SOURCE_LENGTH) throw tooLong(main.file);
  const isQml =
    /\.qml$/i.test(main.file) ||
    (main.text.includes('ShaderEffect') && findWords(codeOf(main.text), 'ShaderEffect', '{'));
  const qml = isQml ? readQml(main, find) : undefined;
  try {
    return { ...expandIncludes(qml ?? main, find), properties: qml?.properties };
  } catch (error) {
    refuseOtherLanguages(main.file, codeOf(main.text));
    throw error;
  }
}
