import { LIMITS } from '../source/limits.ts';
import { type Expression, type Statement, type StatementOf, variablesOf } from '../types/tree.ts';
import { named, type Place, scalarsIn } from './places.ts';
import { declare } from './variables.ts';
import { leftBy, type Writing } from './writing.ts';

export function writeStatement(writing: Writing, node: Statement): void {
  const { script, exits } = writing;
  switch (node.kind) {
    case 'declare': {
      const { variable, initial, at } = node;
      declare(
        writing,
        variable,
        initial && named(script, variable.name, variable.type, at, writing.expression(initial)),
      );
      break;
    }
    case 'expression':
      writing.expression(node.expression);
      break;
    case 'block':
      writing.statements(node.body);
      break;
    case 'if':
      script.block(`if (${decide(writing, 'if', node.condition)})`, () => writing.statements(node.yes));
      if (node.no.length > 0) script.block('else', () => writing.statements(node.no));
      break;
    case 'loop':
      leftBy(writing, 'break', () => script.block('for (;;)', () => writeTurn(writing, node)));
      break;
    case 'switch':
      leftBy(writing, 'break', () => writeSwitch(writing, node));
      break;
    case 'return':
      if (node.value) {
        const { type } = node.value;
        const scalars = named(script, 'return', type, node.at, writing.expression(node.value));
        script.store(scalarsIn(exits.result as Place, type), scalars);
      }
      script.add(`break ${exits.return};`);
      break;
    case 'break':
    case 'continue':
      script.add(`break ${exits[node.kind]};`);
      break;
    case 'discard':
      script.add('throw host;');
  }
}

function decide(writing: Writing, operation: 'if' | 'loop', condition: Expression): string {
  const { script } = writing;
  return script.valueOf(
    script.note({ operation, scalar: 'bool' }, condition.at, writing.expression(condition)[0]),
  );
}

function writeTurn(writing: Writing, { at, condition, step, body, testsLast }: StatementOf<'loop'>): void {
  const { script } = writing;
  const test = () => condition && script.add(`if (!${decide(writing, 'loop', condition)}) break;`);
  script.add(`if (++turns > ${LIMITS.iterations.most}) host.stop(${at.line}, ${at.column});`);
  if (!testsLast) test();
  leftBy(writing, 'continue', () => writing.statements(body));
  if (step) writing.expression(step);
  if (testsLast) test();
}

function writeSwitch(writing: Writing, { selector, cases, at }: StatementOf<'switch'>): void {
  const { script } = writing;
  const value = script.note({ operation: 'if', scalar: 'int' }, at, writing.expression(selector)[0]);
  // A case may use a variable whose declaration it jumped past.
  for (const variable of variablesOf(cases.flatMap(({ body }) => body)))
    declare(writing, variable, variable.value && writing.expression(variable.value));
  script.block(`switch (${script.valueOf(value)} | 0)`, () => {
    for (const { label, body } of cases)
      script.block(label === undefined ? 'default:' : `case ${label | 0}:`, () => writing.statements(body));
  });
}
