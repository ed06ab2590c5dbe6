// Plain JavaScript is enough: a draft may leave out its imports and `defineSketch`, and they are put in here.
import type { AnyNode } from 'acorn';
import { Problem } from '../../common/problem.ts';
import { declaredBy, parseScript, type Script, variablesIn } from '../export/p5/syntax.ts';
import { FILES, UNTITLED } from './draft.ts';

/** What a plain script may declare at its top level. */
const MEMBERS = 'title summary still params presets stages prepare grid step pixel'.split(' ');

/** Throws a problem at the line of a syntax error. */
export function parseCpu(text: string): Script {
  try {
    return parseScript(text, FILES.cpu);
  } catch (error) {
    const { reason } = error as Problem;
    const [, message = reason, line] = /^(.*) \((\d+):\d+\)$/s.exec(reason) ?? [];
    throw new Problem('compile', message, { file: FILES.cpu, line: Number(line) || undefined });
  }
}

const namesIn = (node: AnyNode): string[] =>
  node.type === 'ImportDeclaration' ? node.specifiers.map(({ local }) => local.name) : declaredBy(node);

/** A draft's CPU twin as a sketch file would have it, without types. Every line keeps its number. */
export function wholeSketch(text: string, library: readonly string[]): string {
  const { code, program } = parseCpu(text);
  const declared = new Set(program.body.flatMap(namesIn));
  const used = variablesIn(program);
  const main = program.body.find((node) => node.type === 'ExportDefaultDeclaration');

  let body = code;
  const members = MEMBERS.filter((name) => declared.has(name));
  const isReference = main?.declaration.type.includes('Function') ?? false;
  if (main && isReference) {
    const [name] = declaredBy(main);
    const head = code.slice(main.start, main.declaration.start).replace(/[^\n]/g, '');
    body = `${code.slice(0, main.start)}${head}${name ? '' : 'const pixel = '}${code.slice(main.declaration.start)}`;
    if (name !== 'pixel') members.push(name ? `pixel: ${name}` : 'pixel');
  } else if (!main && !declared.has('pixel')) {
    const message = 'There is no function pixel(x, y, u), which returns the colour of one pixel.';
    throw new Problem('sketch', message, { file: FILES.cpu });
  }
  if (!main || isReference) {
    if (!declared.has('title')) members.unshift(`title: '${UNTITLED}'`);
    body += `\nexport default defineSketch({ ${members.join(', ')} });\n`;
    used.add('defineSketch');
  }

  const missing = library.filter((name) => used.has(name) && !declared.has(name));
  return missing.length > 0 ? `import { ${missing.join(', ')} } from 'diptych'; ${body}` : body;
}
