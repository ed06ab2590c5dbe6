import {
  expandIncludes,
  type FindInclude,
  MAX_SOURCE_LENGTH,
  type ShaderFile,
  tooLong,
} from '../source/includes.ts';
import { blankComments, type ShaderSource } from '../source/source.ts';
import { readQml } from './qml.ts';
import { refuseOtherLanguages } from './refusals.ts';

/** Takes a file as someone has it, GLSL of any dialect or QML, and puts its includes in place. */
export function readShader(main: ShaderFile, find: FindInclude): ShaderSource {
  if (main.text.length > MAX_SOURCE_LENGTH) throw tooLong(main.file);
  const isQml = /\.qml$/i.test(main.file) || /\bShaderEffect\s*\{/.test(blankComments(main.text));
  const qml = isQml ? readQml(main, find) : undefined;
  refuseOtherLanguages(qml ?? main);
  return { ...expandIncludes(qml ?? main, find), properties: qml?.properties };
}
