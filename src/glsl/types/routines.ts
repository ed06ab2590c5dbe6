import { fail } from '../source/error.ts';
import { checkLimit } from '../source/limits.ts';
import type * as Syntax from '../syntax/tree.ts';
import type { Context } from './context.ts';
import { takes } from './conversions.ts';
import { checkType, declaredType } from './declarations.ts';
import { withBrackets } from './expressions.ts';
import { checkStatements } from './statements.ts';
import type { Routine, Variable } from './tree.ts';
import { VOID } from './type.ts';

export function checkSignature(context: Context, node: Syntax.Prototype): Routine {
  const { name, at } = node;
  const { type, precision } = checkType(context, node.returns, 'a result');
  const returns = withBrackets(context, type, node.returns.array);
  if (returns.hasArray) context.needs300(at, 'Returning an array');
  if (returns.hasSampler) fail(at, 'A function cannot return a sampler.');

  const parameters = node.parameters.map((parameter): Variable => {
    const { words, type: base, precision } = checkType(context, parameter.type, 'a parameter');
    const type = declaredType(context, base, parameter.type, parameter);
    const storage = words.has('out') ? 'out' : words.has('inout') ? 'inout' : 'in';
    const readOnly = words.has('const');
    if (storage !== 'in' && (readOnly || type.hasSampler))
      fail(parameter.at, `A constant or a sampler cannot be "${storage}".`);
    return { name: parameter.name, at: parameter.at, type, storage, readOnly, precision };
  });
  return { name, at, returns, parameters, precision, calls: new Map() };
}

export function checkBody(context: Context, routine: Routine, { body }: Syntax.NodeOf<'block'>): void {
  context.routine = routine;
  context.hasReturned = false;
  routine.body = context.scoped(() => {
    for (const variable of routine.parameters)
      if (variable.name) context.declare(variable.name, variable.at, { variable });
    // In GLSL ES 1.00 the body may declare a parameter's name again.
    const check = () => checkStatements(context, body);
    return context.dialect === 'es100' ? context.scoped(check) : check();
  });
  if (routine.returns !== VOID && !context.hasReturned)
    fail(routine.at, `"${routine.name}" never returns its ${routine.returns.name}.`);
  context.routine = undefined;
}

/** Declares or defines one of the shader's own functions. */
export function checkRoutine(context: Context, node: Syntax.Prototype, prototyped: Set<Routine>): Routine {
  const { name, at, body } = node;
  const written = checkSignature(context, node);
  const types = written.parameters.map(({ type }) => type);
  if (!context.language.mayOverload(name, types))
    fail(at, `"${name}" is a built-in function, and cannot be declared again.`);
  if (name === 'main' && !context.dialect && (written.returns !== VOID || types.length > 0))
    fail(at, 'main must be "void main()".');

  const routines = context.find(name)?.routines ?? [];
  if (routines.length === 0) context.declare(name, at, { routines });
  const routine = routines.find((other) => takes(other, types)) ?? written;
  if (routine === written) routines.push(routine);
  const qualifiers = ({ parameters }: Routine) =>
    parameters.map(({ storage, readOnly }) => storage + readOnly).join();
  if (routine.returns !== written.returns || qualifiers(routine) !== qualifiers(written))
    fail(at, `This "${name}" differs from the earlier one only in its return type or qualifiers.`);
  if (body ? routine.body : context.isOld && prototyped.has(routine))
    fail(at, `"${name}" is already ${body ? 'defined' : 'declared'} with these parameters.`);

  if (body) checkBody(context, Object.assign(routine, { at, parameters: written.parameters }), body);
  else prototyped.add(routine);
  return routine;
}

/** Every function that is called must be defined, and none may lead back to itself. */
export function checkCallGraph(routines: Iterable<Routine>): void {
  const depths = new Map<Routine, number>();
  const visit = (routine: Routine, path: Routine[]): number => {
    let depth = depths.get(routine);
    if (depth !== undefined) return depth;
    depth = 0;
    for (const [callee, at] of routine.calls) {
      if (!callee.body) fail(at, `"${callee.name}" is declared, but never defined.`);
      if (path.includes(callee))
        fail(at, `GLSL has no recursion, and this call leads back to "${callee.name}".`);
      checkLimit('nesting', path.length, at);
      depth = Math.max(depth, 1 + visit(callee, [...path, callee]));
      checkLimit('nesting', depth, at);
    }
    depths.set(routine, depth);
    return depth;
  };
  for (const routine of routines) visit(routine, [routine]);
}
