// Lifts a sketch's functions out of `defineSketch({ … })`, so that the rest, which only describes it, can be dropped.
import type { AnyNode, Property } from 'acorn';
import { Problem } from '../../../common/problem.ts';
import { readScript, type Script } from '../../../javascript/script.ts';
import { nameOf, outsideFunctions } from '../../../javascript/tree.ts';

const EFFECTS = ['Call', 'New', 'TaggedTemplate', 'Assignment', 'Update', 'Await', 'Import'].map(
  (kind) => `${kind}Expression`,
);

/** Gives a module that exports the wanted members of the sketch. */
export function unwrapSketch(text: string, file: string, wanted: string[]): string {
  const script = readScript(text, file);
  const { code, program, variables, globals } = script;
  const statement = program.body.find((node) => node.type === 'ExportDefaultDeclaration');
  if (!statement) throw new Problem('export', 'Write the sketch as "export default …".', { file });
  const free = (name: string): string => (variables.has(name) || globals.has(name) ? free(`${name}_`) : name);

  const sketch = statement.declaration;
  const isDefined = sketch.type === 'CallExpression' && nameOf(sketch.callee) === 'defineSketch';
  const object = isDefined ? sketch.arguments[0] : sketch;

  // A sketch that is put together in some other way, or that runs code as it is, stays whole.
  const isPlain = object && !outsideFunctions(object).some(({ type }) => EFFECTS.includes(type));
  const properties = wanted.map((name) => (isPlain ? propertyOf(object, name) : undefined));
  const whole = free('sketch');
  const lifted = wanted.map((name, index) => {
    const property = properties[index];
    const local = property?.value.type === 'Identifier' ? property.value.name : free(name);
    const declaration = property ? lift(script, property, local) : `const ${local} = ${whole}.${name};`;
    return `${declaration}\nexport { ${local} as ${name} };`;
  });
  const head = properties.every(Boolean) ? 'export default' : `const ${whole} =`;
  const kept = `${head} ${code.slice(sketch.start, sketch.end)};`;
  return [code.slice(0, statement.start) + kept + code.slice(statement.end), ...lifted].join('\n\n');
}

function propertyOf(object: AnyNode, key: string): Property | undefined {
  if (object.type !== 'ObjectExpression') return undefined;
  // A spread after the property might replace it.
  const last = object.properties.findLast((item) => (nameOf(item) ?? key) === key);
  return last?.type === 'Property' && !last.computed ? last : undefined;
}

function lift({ code, comments }: Script, { start, value, method }: Property, name: string): string {
  if (value.type === 'Identifier') return '';
  const from = comments.reduceRight(
    (at, comment) =>
      comment.end <= at && code.slice(comment.end, at).trim() === '' && startsLine(code, comment.start)
        ? comment.start
        : at,
    start,
  );
  const body = code.slice(value.start, value.end);
  const star = 'generator' in value && value.generator ? '*' : '';
  const text =
    code.slice(from, start) + (method ? `function${star} ${name}${body}` : `const ${name} = ${body};`);
  const line = code.slice(code.lastIndexOf('\n', start) + 1, start);
  return text.replaceAll(`\n${line.replace(line.trimStart(), '')}`, '\n');
}

const startsLine = (code: string, at: number): boolean =>
  code.slice(code.lastIndexOf('\n', at) + 1, at).trim() === '';
