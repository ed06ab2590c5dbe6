// Constant expressions, by the arithmetic and the built-ins' bodies that all others are lowered with, so that the two
// cannot disagree. It needs no control flow and no memory, so a page can read a shader without the rest of the compiler.
import { fail } from '../../source/error.ts';
import { checkLimit } from '../../source/limits.ts';
import { byComponent } from '../../types/components.ts';
import { type Expression, type Routine, rootOf, type Statement, type Variable } from '../../types/tree.ts';
import { scalarsOf } from '../../types/type.ts';
import { Builder } from '../ir/builder.ts';
import type { Value } from '../ir/form.ts';
import { numberOf } from '../ir/operations.ts';
import { binary, construct, literal, unary } from './arithmetic.ts';
import { primitive } from './primitives.ts';

/** True is all ones, so `&` does for `&&`. */
const LOGICAL: Record<string, string> = { '&&': '&', '||': '|' };

/** Gives the scalars of a constant expression, with 1 for true. */
export function constantEvaluator(): (expression: Expression) => number[] {
  const flow = new Builder();
  const arithmetic = { flow, probe: {}, setting: {} };
  /** Constants, and the variables of built-in functions, none of which calls itself. */
  const known = new Map<Variable, Value[]>();
  const operand = (node: Expression) => ({ type: node.type, values: evaluate(node) });

  function evaluate(node: Expression): Value[] {
    const { at, type } = node;
    checkLimit('values', type.size, at);
    switch (node.kind) {
      case 'literal':
        return [literal(flow, node)];
      case 'variable':
        return known.get(node.variable) ?? assign(node, evaluate(node.variable.value as Expression));
      case 'field':
        return evaluate(node.base).slice(node.offset, node.offset + type.size);
      case 'swizzle': {
        const values = evaluate(node.base);
        return node.components.map((component) => values[component]);
      }
      case 'index': {
        const start = evaluate(node.index)[0].bits * type.size;
        return evaluate(node.base).slice(start, start + type.size);
      }
      case 'unary':
        return unary(flow, node.operator, operand(node.operand));
      case 'binary': {
        if (node.operator === ',') return evaluate(node.right);
        const operator = LOGICAL[node.operator] ?? node.operator;
        return binary(arithmetic, at, operator, operand(node.left), operand(node.right));
      }
      case 'choice':
        return evaluate(evaluate(node.condition)[0].bits ? node.yes : node.no);
      case 'construct':
        return construct(arithmetic, at, type, node.args.map(operand));
      case 'assign': {
        const { operator, target, value } = node;
        if (!operator) return assign(target, evaluate(value));
        return assign(target, binary(arithmetic, at, operator, operand(target), operand(value)));
      }
      case 'call': {
        const { routine, args } = node;
        const result = call(routine, args.map(evaluate));
        routine.parameters.forEach((parameter, index) => {
          if (parameter.storage === 'out') assign(args[index], known.get(parameter) ?? []);
        });
        return result;
      }
    }
  }

  /** The built-in functions assign only to whole variables. */
  function assign(target: Expression, values: Value[]): Value[] {
    known.set(rootOf(target) as Variable, values);
    return values;
  }

  function call(routine: Routine, args: Value[][]): Value[] {
    const { parameters, body, scalarForm } = routine;
    if (scalarForm) return byComponent(routine, args).map((each) => call(scalarForm, each)[0]);
    if (!body) return primitive(flow, routine, args);
    for (const [index, parameter] of parameters.entries()) known.set(parameter, args[index]);
    return run(body) as Value[];
  }

  /** Gives what the statements return, if they do. */
  function run(statements: readonly Statement[]): Value[] | undefined {
    for (const node of statements) {
      if (node.kind === 'return') return evaluate(node.value as Expression);
      if (node.kind === 'declare') known.set(node.variable, node.initial ? evaluate(node.initial) : []);
      else if (node.kind === 'expression') evaluate(node.expression);
      else if (node.kind !== 'if') fail(node.at, `A constant cannot be worked out from a ${node.kind}.`);
      else {
        const result = run(evaluate(node.condition)[0].bits ? node.yes : node.no);
        if (result) return result;
      }
    }
    return undefined;
  }

  return (expression) => {
    const values = evaluate(expression);
    return scalarsOf(expression.type).map((scalar, index) => numberOf(values[index].bits, scalar));
  };
}
