import type { Expression } from '../../types/tree.ts';
import type { Value } from '../ir/form.ts';
import { binary, construct, literal, type Operand, unary } from './arithmetic.ts';
import { lowerCall } from './calls.ts';
import type { Lowering } from './lowering.ts';
import { placeOf, read } from './places.ts';
import { assign, valuesOf } from './variables.ts';

/** An expression's scalars. Operands are evaluated from left to right. */
export function lowerExpression(lowering: Lowering, node: Expression): Value[] {
  const { flow } = lowering;
  const { at, type } = node;
  const operand = (part: Expression): Operand => ({ type: part.type, values: lowering.expression(part) });
  const later = (part: Expression) => () => lowering.expression(part);
  switch (node.kind) {
    case 'literal':
      return [literal(flow, node)];
    case 'variable':
      return valuesOf(lowering, node.variable);
    case 'field':
    case 'swizzle':
    case 'index':
      return read(lowering, placeOf(lowering, node));
    case 'unary':
      return unary(flow, node.operator, operand(node.operand));
    case 'binary': {
      const left = operand(node.left);
      const [first] = left.values;
      if (node.operator === ',') return lowering.expression(node.right);
      if (node.operator === '&&') return flow.choose(first, 1, later(node.right), () => [flow.bool(false)]);
      if (node.operator === '||') return flow.choose(first, 1, () => [flow.bool(true)], later(node.right));
      return binary(lowering, at, node.operator, left, operand(node.right));
    }
    case 'assign': {
      const place = placeOf(lowering, node.target);
      const stored = node.operator ? read(lowering, place) : [];
      const old = lowering.probe.expression?.(node.target, stored) ?? stored;
      const given = operand(node.value);
      const values = node.operator
        ? binary(lowering, at, node.operator, { type, values: old }, given)
        : given.values;
      assign(lowering, node.target, place, values);
      return node.postfix ? old : values;
    }
    case 'choice':
      return flow.choose(lowering.expression(node.condition)[0], type.size, later(node.yes), later(node.no));
    case 'construct':
      return construct(lowering, at, type, node.args.map(operand));
    case 'call':
      return lowerCall(lowering, node);
  }
}
