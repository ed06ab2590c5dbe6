import { fail, ShaderError } from '../source/error.ts';
import type * as Syntax from '../syntax/tree.ts';
import type { Context } from './context.ts';
import { converted, expectType } from './conversions.ts';
import { checkPrecision, checkVariables } from './declarations.ts';
import { checkExpression, constantInteger } from './expressions.ts';
import type { Case, Expression, Statement } from './tree.ts';
import { BOOL, FLOAT, INT, UINT, VOID } from './type.ts';

export const checkStatements = (context: Context, nodes: readonly Syntax.Statement[]): Statement[] =>
  nodes.flatMap((node) => checkStatement(context, node));

const opened = (node: Syntax.Statement): Syntax.Statement[] => (node.kind === 'block' ? node.body : [node]);

const checkScoped = (context: Context, node?: Syntax.Statement): Statement[] =>
  node ? context.scoped(() => checkStatements(context, opened(node))) : [];

const checkCondition = (context: Context, node: Syntax.Expression) =>
  expectType(context, checkExpression(context, node), BOOL, 'A condition');

function checkStatement(context: Context, node: Syntax.Statement): Statement[] {
  const { at } = node;
  switch (node.kind) {
    case 'variables':
      return checkVariables(context, node);
    case 'precision':
      checkPrecision(context, node.type);
      return [];
    case 'expression':
      return node.expression
        ? [{ kind: 'expression', at, expression: checkExpression(context, node.expression) }]
        : [];
    case 'stage':
      checkStage(context, node.value);
      return [];
    case 'block':
      return [{ kind: 'block', at, body: checkScoped(context, node) }];
    case 'if': {
      const condition = checkCondition(context, node.condition);
      const yes = checkScoped(context, node.yes);
      return [{ kind: 'if', at, condition, yes, no: checkScoped(context, node.no) }];
    }
    case 'loop':
      return [{ kind: 'block', at, body: within(context, 'loop', () => checkLoop(context, node)) }];
    case 'switch':
      return [within(context, 'switch', () => checkSwitch(context, node))];
    case 'return':
      return [{ kind: 'return', at, value: checkReturned(context, node) }];
    case 'break':
      if (context.enclosing.length === 0) fail(at, '"break" must be inside a loop or a switch.');
      return [{ kind: 'break', at }];
    case 'continue':
      if (!context.enclosing.includes('loop')) fail(at, '"continue" must be inside a loop.');
      return [{ kind: 'continue', at }];
    case 'discard':
      return [{ kind: 'discard', at }];
    case 'case':
      return fail(at, 'A label must stand directly inside a switch.');
    default:
      return fail(at, 'This can only be declared outside functions.');
  }
}

function checkReturned(context: Context, node: Syntax.NodeOf<'return'>): Expression | undefined {
  const returns = context.routine?.returns ?? VOID;
  const value = node.value && checkExpression(context, node.value);
  if (value && returns === VOID) fail(node.at, 'A void function returns no value.');
  if (!value && returns !== VOID) fail(node.at, `This must return a value of type ${returns.name}.`);
  context.hasReturned = true;
  return value && expectType(context, value, returns, 'The returned value');
}

/** A fault in a stage's value is none of the picture's. It is reported when the stages are compiled. */
function checkStage(context: Context, value: Syntax.Expression): void {
  try {
    converted(context, checkExpression(context, value), FLOAT);
  } catch (error) {
    if (!(error instanceof ShaderError)) throw error;
  }
}

function within<T>(context: Context, kind: 'loop' | 'switch', check: () => T): T {
  context.enclosing.push(kind);
  const result = context.scoped(check);
  context.enclosing.pop();
  return result;
}

function checkLoop(context: Context, node: Syntax.Loop): Statement[] {
  const { at, testsLast } = node;
  if (testsLast) {
    const body = checkScoped(context, node.body);
    const condition = checkCondition(context, node.condition as Syntax.Expression);
    return [{ kind: 'loop', at, body, testsLast, condition }];
  }

  const start = node.start ? checkStatement(context, node.start) : [];
  const test: Statement[] = [];
  let condition: Expression | undefined;
  if (node.condition?.kind === 'variables') {
    // A condition that declares a variable becomes the start of the body.
    const [declared] = checkVariables(context, node.condition);
    const goesOn = checkCondition(context, { ...node.condition.names[0], kind: 'name', at });
    test.push(declared, { kind: 'if', at, condition: goesOn, yes: [], no: [{ kind: 'break', at }] });
    // The step may read it, so it outlives the body.
    declared.variable.written = true;
    start.push({ ...declared, initial: undefined });
  } else condition = node.condition && checkCondition(context, node.condition);
  const step = node.step && checkExpression(context, node.step);
  // The body shares the scope of the loop's own variables.
  const body = checkStatements(context, opened(node.body));
  return [...start, { kind: 'loop', at, condition, step, body: [...test, ...body] }];
}

function checkSwitch(context: Context, node: Syntax.NodeOf<'switch'>): Statement {
  const selector = checkExpression(context, node.selector);
  if (selector.type !== INT && selector.type !== UINT)
    fail(selector.at, `A switch takes an integer, not ${selector.type.name}.`);
  const labelOf = (written: Syntax.Expression) => {
    const label = expectType(context, checkExpression(context, written), selector.type, 'This label');
    return constantInteger(context, label, 'A label');
  };
  const cases: Case[] = [];
  const labels = new Set<number | undefined>();
  for (const child of node.body) {
    if (child.kind !== 'case') {
      const open = cases.at(-1) ?? fail(child.at, 'This comes before the first label of the switch.');
      open.body.push(...checkStatement(context, child));
      continue;
    }
    const label = child.label && labelOf(child.label);
    if (labels.has(label)) fail(child.at, `This switch already has the label ${label ?? '"default"'}.`);
    if (child === node.body.at(-1)) fail(child.at, 'The last label of a switch needs a statement after it.');
    labels.add(label);
    cases.push({ label, body: [] });
  }
  return { kind: 'switch', at: node.at, selector, cases };
}
