// Reads a file of JavaScript or TypeScript.
import { type Options, transform } from 'sucrase';
import { analyse, type Script } from './analyse.ts';
import { syntaxProblem } from './parse.ts';

export type { Script };

/** A page reads the same files again at every keystroke, and an export reads a sketch under two names. */
const lastRead = new Map<string, { text: string; script: Script }>();

const hasTypes = (file: string): boolean => /\.m?ts$/i.test(file);

/** Throws a problem at the line of a syntax error. */
export function readScript(text: string, file: string): Script {
  const same = [...lastRead.values()].find(
    (last) => last.text === text && hasTypes(last.script.file) === hasTypes(file),
  );
  const script = same?.script ?? parseScript(text.replace(/\r\n?/g, '\n'), file);
  lastRead.set(file, { text, script });
  return script.file === file ? script : extend(script, { file });
}

/** A copy would work out the script's scopes. */
export const extend = <More extends object>(script: Script, more: More): Script & More =>
  Object.assign(Object.create(script), more);

/** For text that may be half typed. */
export function tryToRead(text: string, file: string): Script | undefined {
  try {
    return readScript(text, file);
  } catch {
    return undefined;
  }
}

function parseScript(text: string, file: string): Script {
  try {
    const options: Options = { transforms: ['typescript'], disableESTransforms: true };
    return analyse(hasTypes(file) ? transform(text, options).code : text, file);
  } catch (error) {
    throw syntaxProblem(error, file);
  }
}
