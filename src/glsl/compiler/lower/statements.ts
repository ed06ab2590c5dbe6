import { type Routine, type Statement, type StatementOf, variablesOf } from '../../types/tree.ts';
import type { Label } from '../ir/flow.ts';
import { lowerLoop } from './loops.ts';
import { type Lowering, withSetting } from './lowering.ts';
import { declare, MOST_SHOWN, show } from './variables.ts';

export function lowerStatements(lowering: Lowering, statements: readonly Statement[]): void {
  const { flow } = lowering;
  const own = variablesOf(statements).filter((variable) => !flow.variables.has(variable));
  for (const statement of statements) lowerStatement(lowering, statement);
  for (const variable of own) flow.variables.delete(variable);
}

function lowerStatement(lowering: Lowering, node: Statement): void {
  const { flow, probe, setting } = lowering;
  // An unreachable declaration is still needed: a loop's step, or a later case, may name the variable.
  if (flow.block.closed && node.kind !== 'declare') return;
  switch (node.kind) {
    case 'declare':
      declare(lowering, node.variable, node.initial && lowering.expression(node.initial));
      if (node.initial) show(lowering, node.variable, node.at);
      break;
    case 'expression':
      lowering.expression(node.expression);
      break;
    case 'block':
      lowering.statements(node.body);
      break;
    case 'if':
      flow.branch(
        lowering.expression(node.condition)[0],
        () => lowering.statements(node.yes),
        () => lowering.statements(node.no),
      );
      break;
    case 'loop':
      lowerLoop(lowering, node);
      break;
    case 'switch':
      lowerSwitch(lowering, node);
      break;
    case 'return':
      if (node.value) {
        const { value, at } = node;
        const values = lowering.expression(value);
        flow.assign(setting.routine as Routine, values);
        if (!setting.builtIn && values.length <= MOST_SHOWN)
          probe.assigned?.({ name: 'return', type: value.type, at, depth: setting.depth, values });
      }
      if (setting.onReturn) flow.jump(setting.onReturn);
      break;
    case 'break':
      flow.jump(setting.onBreak as Label);
      break;
    case 'continue':
      flow.jump(setting.onContinue as Label);
      break;
    case 'discard':
      flow.jump(setting.onDiscard as Label);
  }
}

/** Each case runs if its label fits, or if the one before it ran to its end. */
function lowerSwitch(lowering: Lowering, { selector, cases }: StatementOf<'switch'>): void {
  const { flow } = lowering;
  const [value] = lowering.expression(selector);
  const fits = cases.map(({ label }) =>
    label === undefined ? flow.bool(false) : flow.op('ieq', value, flow.int(label)),
  );
  const fitsAny = fits.reduce((any, one) => flow.op('or', any, one), flow.bool(false));
  const fitsNone = flow.op('not', fitsAny);

  flow.scope((onBreak) => {
    // A case may use a variable whose declaration it jumped past.
    for (const variable of variablesOf(cases.flatMap(({ body }) => body))) {
      if (variable.value) continue;
      variable.written = true;
      declare(lowering, variable);
    }
    let fallsIn = flow.bool(false);
    cases.forEach(({ label, body }, index) => {
      const runs = flow.op('or', fallsIn, label === undefined ? fitsNone : fits[index]);
      fallsIn = flow.bool(false);
      flow.branch(runs, () => {
        withSetting(lowering, { onBreak }, () => lowering.statements(body));
        if (!flow.block.closed) fallsIn = runs;
      });
    });
  });
}
