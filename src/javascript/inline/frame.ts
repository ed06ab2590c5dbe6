// Writes one function with the calls in it inlined. Their variables become its own, numbered as on a stack, since
// V8 gives each declared variable a register for good, and is slow to compile a function that has thousands.
import type { AnyNode, AssignmentExpression, CallExpression, Expression, Pattern } from 'acorn';
import type { Variable } from 'eslint-scope';
import type { Script } from '../script.ts';
import { callsIn, childrenOf, nameOf } from '../tree.ts';
import { type Callee, isFixed, isSpread, SMALL } from './callees.ts';

/** In nodes. V8 does not optimise a function of over 60 kB of bytecode at all. */
const LARGEST = 6000;

const UNDEFINED = '(void 0)';

/** Gives the statement that takes a function's result. */
export type Deliver = (result: string) => string;

/** A call as statements, with the declaration that they need and their size in nodes. */
export interface Inlined {
  variables: string;
  body: string;
  size: number;
}

export interface Surroundings {
  script: Script;
  /** No name in the script starts with it. */
  prefix: string;
  /** The name of a function that does what the callee does, for a call that stays one. */
  copyOf(callee: Callee): string;
}

/** One inlined call. */
interface Activation {
  callee: Callee;
  /** What stands for each of the callee's variables. */
  names: Map<Variable | undefined, string>;
  deliver: Deliver;
  label: string;
}

export class Frame {
  readonly #around: Surroundings;
  readonly #stack: Activation[] = [];
  #written: string[] = [];
  #used = 0;
  #mostUsed = 0;
  #size = 0;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  /** `args` are names whose values stay as they are. */
  write(callee: Callee, args: string[], deliver: Deliver): Inlined {
    const { prefix } = this.#around;
    const body = this.#block(() => this.#inline(callee, args, deliver));
    const names = Array.from({ length: this.#mostUsed + 1 }, (_, index) => prefix + index);
    return { variables: `var ${prefix}0idle=0,${names};`, body, size: this.#size };
  }

  get #active(): Activation {
    return this.#stack[this.#stack.length - 1];
  }

  #inline(callee: Callee, args: string[], deliver: Deliver): void {
    const { script, prefix } = this.#around;
    const { params, body } = callee.node;
    const names: Activation['names'] = new Map();
    // A parameter that is never assigned to is only another name for its argument.
    const unbound = [...params.entries()].filter(([index, param]) => {
      const variable = script.variableOf.get(param);
      return !(variable && isFixed(variable) && names.set(variable, args[index] ?? UNDEFINED));
    });
    for (const local of callee.locals) if (!names.has(local)) names.set(local, this.#variable());

    const label = prefix + this.#stack.length;
    this.#size += callee.ownSize;
    this.#stack.push({ callee, names, deliver, label });
    for (const [index, param] of unbound) this.#bind(param, args[index] ?? UNDEFINED);
    const statements = body.type === 'BlockStatement' ? body.body : [];
    const last = statements.at(-1);
    const ending = last?.type === 'ReturnStatement' ? last : undefined;
    const result = body.type === 'BlockStatement' ? ending?.argument : body;
    const block = this.#block(() => {
      for (const statement of statements) if (statement !== ending) this.#statement(statement);
      this.#deliver(result);
    });
    this.#written.push(`${label}:${block}`);
    this.#stack.pop();
  }

  #bind(target: Pattern, value: string): void {
    if (target.type === 'AssignmentPattern')
      this.#bind(target.left, `${value}===${UNDEFINED}?(${this.#renamed(target.right)}):${value}`);
    else this.#written.push(`(${this.#renamed(target)}=(${value}));`);
  }

  #deliver(result?: Expression | null): void {
    this.#written.push(this.#active.deliver(result ? `(${this.#value(result)})` : UNDEFINED));
  }

  #statement(node: AnyNode): void {
    const used = this.#used;
    if (node.type === 'BlockStatement') for (const each of node.body) this.#statement(each);
    else if (node.type === 'ExpressionStatement') this.#written.push(`(${this.#value(node.expression)});`);
    else if (node.type === 'VariableDeclaration')
      for (const { id, init } of node.declarations) this.#bind(id, init ? this.#value(init) : UNDEFINED);
    else if (node.type === 'ReturnStatement') {
      this.#deliver(node.argument);
      this.#written.push(`break ${this.#active.label};`);
    } else if (node.type === 'IfStatement') {
      const test = this.#value(node.test);
      const otherwise = node.alternate ? `else${this.#part(node.alternate)}` : '';
      this.#written.push(`if(${test})${this.#part(node.consequent)}${otherwise}`);
    } else if (node.type === 'ForStatement' && node.init?.type === 'VariableDeclaration') {
      this.#statement(node.init);
      this.#written.push(this.#spliced(node, (part) => (part === node.init ? '' : this.#part(part))));
    } else this.#written.push(`${this.#spliced(node, (part) => this.#part(part))};`);
    this.#used = used;
  }

  /** A part of a compound statement. A call in a loop's head has nowhere to go, and stays one. */
  #part(node: AnyNode): string {
    if (node.type === 'SwitchCase') return this.#spliced(node, (part) => this.#part(part));
    if (node.type === 'VariableDeclaration') return this.#renamed(node.declarations[0].id);
    return node.type.endsWith('Statement')
      ? this.#branch(node, () => this.#statement(node))
      : this.#renamed(node);
  }

  /** Writes the statements for the calls in an expression, and gives what is left of it, which must run next. */
  #value(node: AnyNode): string {
    if (!this.#unfolds(node)) return this.#renamed(node);
    switch (node.type) {
      case 'CallExpression':
        return this.#call(node);
      case 'AssignmentExpression':
        return this.#assignment(node);
      case 'ConditionalExpression': {
        const [result, test] = [this.#variable(), this.#value(node.test)];
        const [yes, no] = [node.consequent, node.alternate].map((arm) => this.#arm(result, arm));
        this.#written.push(`if(${test})${yes}else${no}`);
        return result;
      }
      case 'LogicalExpression': {
        const result = this.#variable(this.#value(node.left));
        const test = { '&&': result, '||': `!${result}`, '??': `(${result}??null)===null` }[node.operator];
        const arm = this.#arm(result, node.right);
        this.#written.push(`if(${test})${arm}`);
        return result;
      }
      case 'ArrayExpression':
      case 'BinaryExpression':
      case 'MemberExpression':
      case 'SequenceExpression':
        return this.#inOrder(node, childrenOf(node));
      case 'UnaryExpression':
        return this.#inOrder(node, node.operator === 'delete' ? [] : [node.argument]);
      default:
        return this.#renamed(node);
    }
  }

  #arm(result: string, node: AnyNode): string {
    return this.#branch(node, () => this.#written.push(`${result}=(${this.#value(node)});`));
  }

  /**
   * V8 leaves out a branch from the first arithmetic in it that has never run. Chromium's keeps a call that has
   * never run, and for its sake boxes numbers in the whole loop round it. So idle arithmetic goes ahead of calls.
   */
  #branch(node: AnyNode, write: () => void): string {
    return this.#block(() => {
      if (callsIn(node).length > 0) this.#written.push(`${this.#around.prefix}0idle|0;`);
      write();
    });
  }

  /** For a node that evaluates each of its operands once, in order. Those ahead of a call must run ahead of it. */
  #inOrder(node: AnyNode, operands: AnyNode[]): string {
    if (operands.some(isSpread)) return this.#renamed(node);
    const last = operands.findLastIndex((operand) => this.#unfolds(operand));
    return this.#spliced(node, (part) => {
      const index = operands.indexOf(part);
      if (index < 0) return this.#renamed(part);
      // Minified text may have no space between an operand and a word such as `in`.
      return ` ${index < last ? this.#held(part) : this.#value(part)} `;
    });
  }

  #call(node: CallExpression): string {
    const { script, copyOf } = this.#around;
    const callee = this.#active.callee.calls.get(node);
    if (!callee) {
      const target = node.callee;
      if (target.type === 'Identifier') return this.#inOrder(node, [target, ...node.arguments]);
      // Any other method might be replaced by its own arguments, and must keep its object.
      const owner = target.type === 'MemberExpression' && !target.computed ? target.object : target;
      const isMath = owner.type === 'Identifier' && nameOf(owner) === 'Math' && !script.variableOf.has(owner);
      return this.#inOrder(node, isMath ? node.arguments : []);
    }

    const result = this.#variable();
    const used = this.#used;
    const args = node.arguments.map((argument) => this.#held(argument));
    const deliver: Deliver = (value) => `${result}=${value};`;
    if (callee.size <= Math.min(SMALL, LARGEST - this.#size)) this.#inline(callee, args, deliver);
    else this.#written.push(deliver(`${copyOf(callee)}(${args})`));
    this.#used = used;
    return result;
  }

  #assignment(node: AssignmentExpression): string {
    const { left, operator, right } = node;
    if (['&&=', '||=', '??='].includes(operator)) return this.#renamed(node);
    const isKey = (part: AnyNode) =>
      left.type === 'MemberExpression' && !left.computed && part === left.property;
    const target =
      left.type === 'MemberExpression'
        ? this.#spliced(left, (part) => (isKey(part) ? this.#renamed(part) : this.#held(part)))
        : this.#renamed(left);
    const before = operator === '=' ? '' : this.#variable(target) + operator.slice(0, -1);
    return `(${target}=${before}(${this.#value(right)}))`;
  }

  /** Evaluates an expression now, and gives a name that keeps its value. */
  #held(node: AnyNode): string {
    const variable = this.#around.script.variableOf.get(node);
    const value = this.#value(node);
    if (node.type === 'Literal' && !node.regex) return `(${value})`;
    return (variable && isFixed(variable)) || this.#active.callee.calls.has(node)
      ? value
      : this.#variable(value);
  }

  #unfolds({ start, end }: AnyNode): boolean {
    return this.#active.callee.unfolded.some((node) => start <= node.start && node.end <= end);
  }

  #renamed(node: AnyNode): string {
    const name = this.#active.names.get(this.#around.script.variableOf.get(node));
    if (node.type === 'Property' && node.shorthand) return `${nameOf(node)}:${this.#renamed(node.value)}`;
    return name ?? this.#spliced(node, (part) => this.#renamed(part));
  }

  /** A node's own text, round new texts for its children. */
  #spliced(node: AnyNode, textOf: (child: AnyNode) => string): string {
    const { code } = this.#around.script;
    let [text, at] = ['', node.start];
    for (const child of childrenOf(node))
      [text, at] = [text + code.slice(at, child.start) + textOf(child), child.end];
    return text + code.slice(at, node.end);
  }

  #variable(value?: string): string {
    const name = this.#around.prefix + this.#used;
    this.#mostUsed = Math.max(this.#mostUsed, this.#used++);
    if (value !== undefined) this.#written.push(`${name}=(${value});`);
    return name;
  }

  #block(write: () => void): string {
    const outer = this.#written;
    this.#written = [];
    write();
    const text = `{${this.#written.join('')}}`;
    this.#written = outer;
    return text;
  }
}
