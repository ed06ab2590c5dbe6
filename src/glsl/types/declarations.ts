import { fail, type Position } from '../source/error.ts';
import type * as Syntax from '../syntax/tree.ts';
import { type Context, checkName } from './context.ts';
import { expectType } from './conversions.ts';
import { checkExpression, withBrackets } from './expressions.ts';
import { type Qualified, readQualifiers, type Setting } from './qualifiers.ts';
import { childrenOf, type Expression, type Precision, type StatementOf, type Variable } from './tree.ts';
import { FLOAT, INT, isInteger, isMatrix, scalarsOf, structOf, type Type, VOID } from './type.ts';

/** A written type, without its brackets. A struct that it defines is declared. */
export function checkType(
  context: Context,
  node: Syntax.TypeName,
  setting: Setting,
): Qualified & { type: Type } {
  const { at, name, members } = node;
  const { words, precision: given, location } = readQualifiers(context, node.qualifiers, setting);
  if (node.array) context.needs300(at, 'An array type');
  if (members && !/(variable|result)$/.test(setting)) fail(at, 'A struct cannot be defined here.');
  const type = members
    ? checkMembers(context, name || 'struct', members, 'this type')
    : (context.findType(name) ?? fail(at, `"${name}" is not a type.`));
  if (members && name) context.declare(name, at, { type });

  if (context.dialect || type === VOID || type.fields || type.scalar === 'bool') {
    if (given) fail(at, `The type ${type.name} takes no precision.`);
    return { words, location, type };
  }
  const kind = isInteger(type) ? 'int' : (type.scalar ?? type.name);
  const precision =
    given ??
    context.precisionOf(kind) ??
    fail(at, `No precision is set for ${kind}. Put "precision highp ${kind};" at the top.`);
  return { words, location, type, precision };
}

/** The type of one declared name, with the brackets of both. */
export function declaredType(
  context: Context,
  base: Type,
  node: Syntax.TypeName,
  name: Syntax.Declarator,
  implied?: number,
): Type {
  if (base === VOID) fail(name.at, 'Only a function can be void.');
  return withBrackets(context, withBrackets(context, base, node.array, implied), name.array, implied);
}

export function checkMembers(
  context: Context,
  name: string,
  members: Syntax.Variables[],
  setting: Setting,
): Type {
  const names = new Set<string>();
  const fields = members.flatMap((member) => {
    const { type } = checkType(context, member.type, setting);
    return member.names.map((field) => {
      if (!context.dialect) checkName(field.name, field.at);
      if (field.initial) fail(field.at, 'A member cannot have an initial value.');
      if (names.has(field.name)) fail(field.at, `Two members are named "${field.name}".`);
      names.add(field.name);
      return { name: field.name, at: field.at, type: declaredType(context, type, member.type, field) };
    });
  });
  const type = structOf(name, fields);
  context.checkSize(type.size, members[0].at);
  return type;
}

export function checkPrecision(context: Context, node: Syntax.TypeName): void {
  if (context.dialect) return;
  const precision: Precision =
    readQualifiers(context, node.qualifiers, 'this type').precision ??
    fail(node.at, 'Expected lowp, mediump or highp.');
  const type = node.array || node.members ? undefined : context.findType(node.name);
  if (!type || !(type === FLOAT || type === INT || (type.hasSampler && !type.fields)))
    fail(node.at, 'A default precision is for float, int or a sampler.');
  context.setPrecision(type.name, precision);
}

const STORAGES = Object.entries({
  uniform: 'uniform',
  const: 'const',
  varying: 'input',
  in: 'input',
  out: 'output',
} as const);

export function checkVariables(context: Context, node: Syntax.Variables): StatementOf<'declare'>[] {
  const qualified = checkType(context, node.type, context.routine ? 'a local variable' : 'a global variable');
  const { words, precision, location } = qualified;
  const storage = (words.size > 0 && STORAGES.find(([word]) => words.has(word))?.[1]) || 'plain';
  if (node.names.length === 0) withBrackets(context, qualified.type, node.type.array);

  return node.names.map((declarator) => {
    const { name, at, initial: written } = declarator;
    const typeFor = (length?: number) => declaredType(context, qualified.type, node.type, declarator, length);
    // A name is not visible in its own initial value.
    const given =
      written &&
      checkExpression(context, written, written.kind === 'list' ? typeFor(written.args.length) : undefined);
    const type = typeFor(given?.type.length || undefined);
    // A dialect's inputs become plain variables.
    const readOnly =
      storage === 'const' || storage === 'uniform' || (storage === 'input' && !context.dialect);
    const variable: Variable = { name, at, type, storage, readOnly, precision, location };
    // From version 420 a `const` may hold any value.
    if (storage === 'const' && context.dialect === 'desktop' && given?.constant === false)
      variable.storage = 'plain';
    if (!context.dialect) checkStorage(context, variable, words);
    const initial = given && checkInitial(context, variable, given);
    if (storage === 'const' && !initial) fail(at, `The constant "${name}" needs a value.`);
    if (variable.storage !== 'plain') variable.value = initial;
    context.declare(name, at, { variable });
    context.typing?.variables.set(declarator, variable);
    return { kind: 'declare', at, variable, initial };
  });
}

/** Browsers let old shaders start a global from uniforms and from other globals. */
function isKnownAtStart(node: Expression): boolean {
  if (node.kind === 'variable') return node.variable.storage !== 'input';
  if (node.kind === 'assign' || (node.kind === 'call' && !node.routine.builtIn)) return false;
  return (childrenOf(node) as Expression[]).every(isKnownAtStart);
}

function checkInitial(context: Context, variable: Variable, given: Expression): Expression {
  const { name, type, storage, at } = variable;
  if (storage !== 'plain' && storage !== 'const' && !(storage === 'uniform' && context.dialect))
    fail(at, `"${name}" is given its value from outside the shader.`);
  if (type.hasArray) context.needs300(at, "An array's initial value");
  const initial = expectType(context, given, type, `The value of "${name}"`);
  const mayVary = () => context.routine || context.dialect || (context.isOld && isKnownAtStart(initial));
  if (!initial.constant && !(storage === 'plain' && mayVary()))
    fail(initial.at, `The value of "${name}" must be a constant expression.`);
  return initial;
}

function checkStorage(context: Context, { type, storage, at }: Variable, words: Set<string>): void {
  const only = (word: string, fits: boolean, what: string) => {
    if (words.has(word) && !fits) fail(at, `"${word}" is only for ${what}.`);
  };
  for (const word of ['smooth', 'flat', 'centroid']) only(word, storage === 'input', 'an input');
  only('layout', storage === 'output', 'an output or a uniform block');
  if (context.isOld) only('invariant', storage === 'input', 'a varying');
  else only('invariant', storage === 'output', 'an output');
  if (words.has('in') || words.has('out')) context.needs300(at, 'A global "in" or "out"');
  if (type.hasSampler && storage !== 'uniform') fail(at, 'A sampler must be a uniform or a parameter.');
  if (storage === 'input') checkInput(context, at, type, words.has('flat'));

  const element = type.element ?? type;
  if (storage === 'output' && (!element.scalar || element.scalar === 'bool' || isMatrix(element)))
    fail(at, `An output cannot be of type ${type.name}.`);
}

function checkInput(context: Context, at: Position, type: Type, isFlat: boolean): void {
  const scalars = new Set(scalarsOf(type));
  const hasIntegers = scalars.has('int') || scalars.has('uint');
  const isNested = type.element?.fields || type.fields?.some((field) => !field.type.scalar);
  if (scalars.has('bool') || isNested || (context.isOld && (hasIntegers || type.fields)))
    fail(at, `An input cannot be of type ${type.name}.`);
  if (hasIntegers && !isFlat) fail(at, 'An integer input must be "flat".');
}
