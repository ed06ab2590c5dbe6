import { formatApart } from '../../../core/parity/verdict.ts';
import { LOGICAL } from '../../../glsl/float64/tape.ts';
import type { Report } from '../../../javascript/instrument.ts';
import type { Parting, Shown } from './parting.ts';

const format = (value: number): string =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));

export function describeParting(
  { pixel, shader, reference, values, agreed }: Parting,
  report?: Report,
): string {
  const [painted, wanted] = values.every(Number.isInteger) ? values : formatApart([values[0]], [values[1]]);
  const ofShader = describeStep(shader, shader.at.builtIn ?? shader.at.name);
  const sentences = [`At ${pixel.join(', ')} from the bottom left, the shader ${ofShader}`];
  if (reference) sentences[0] += `, and the reference ${describeStep(reference, report?.operation)}`;

  const areShown =
    shader.operation === 'call' || (shader.value === values[0] && Object.is(reference?.value, values[1]));
  if (shader.at.scalar === 'bool' && !areShown)
    sentences.push("The reference's picture needs the shader to decide the other way");
  else if (!reference) sentences.push(`The reference's picture needs ${wanted} in place of ${painted}`);
  else if (!areShown)
    sentences.push(`So the shader goes on with ${painted}, and the reference with ${wanted}`);
  const named = agreed.map(({ name, value }) => `${name} = ${format(value)}`);
  if (named.length > 0) sentences.push(`They still agree on ${named.join(', ')}`);
  return `The two part here. ${sentences.join('. ')}.`;
}

/** `callee` is the function that is called at its place. */
function describeStep(
  { operation, operands, value, name, isInside }: Shown<unknown>,
  callee?: string,
): string {
  const result = format(value);
  if (operation === 'call') return `calls ${name}(${operands.map(format).join(', ')})`;
  if (isInside) return `gets ${result} in ${callee}()`;
  if (Number.isNaN(value)) return 'gets NaN';
  if (operands.length === 0) return `has ${name ? `${name} = ` : ''}${result}`;
  const [left, right] = operands.map((operand) => (operand < 0 ? `(${format(operand)})` : format(operand)));
  if (LOGICAL.includes(operation)) return `has ${Boolean(value)} ${operation} …`;
  if (operation === 'pick') return `picks ${result}`;
  if (/^[<>]=?$|^[=!]=$/.test(operation)) return `finds ${left} ${operation} ${right} ${Boolean(value)}`;
  if (operation === 'negate') return `computes -${left} = ${result}`;
  if (/^[\w$]/.test(operation))
    return `computes ${operation === 'atan2' && !callee ? 'atan' : operation}(${operands.map(format).join(', ')}) = ${result}`;
  return `computes ${right === undefined ? operation + left : `${left} ${operation} ${right}`} = ${result}`;
}
