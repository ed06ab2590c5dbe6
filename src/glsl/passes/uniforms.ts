import { evaluate } from '../preprocessor/integers.ts';
import { tokenise } from '../preprocessor/tokens.ts';
import { fail, ShaderError } from '../source/error.ts';
import { writtenNames } from './names.ts';
import { LENIENT } from './preprocess.ts';
import type { Declaration, Declarator } from './statements.ts';
import { type Role, roleOf } from './supplied.ts';
import type { Token } from './tokens.ts';
import { shapeOf } from './types.ts';

/** A uniform as the shader declares it. A struct's or a block's members each count as one. */
export interface DeclaredUniform {
  /** As written: `u_gain`, `lights[1].colour`. */
  name: string;
  /** Its name in the built program. */
  location: string;
  /** A scalar, vector or matrix type, or `sampler2D`. */
  type: string;
  /** Missing unless it is an array. */
  count?: number;
  /** From an initialiser or a QML property, as the text that `--set` takes. */
  default?: string;
  /** What it is given when nobody sets it, as in its home tool. */
  role?: Role;
  /** In the source's text. Missing if the home tool declares it. */
  line?: number;
}

/** More than any GPU has room for. */
const MOST_UNIFORMS = 16384;

/** Gathers uniforms, along with the structs and constants that their types are made of. */
export class UniformList {
  readonly #found: DeclaredUniform[] = [];
  readonly #structs = new Map<string, Declaration[]>();
  readonly #constants = new Map<string, number | undefined>();

  get all(): DeclaredUniform[] {
    const samplers = this.#found.filter(({ type }) => type === 'sampler2D').map(({ name }) => name);
    return this.#found.map((uniform) => {
      const { name, type, count } = uniform;
      return {
        ...uniform,
        role: count && !/^iChannel/.test(name) ? undefined : roleOf(name, type, samplers),
      };
    });
  }

  note({ qualifiers, type, members, declarators }: Declaration): void {
    if (members) this.#structs.set(type.text, members);
    if (!qualifiers.includes('const') || !/^u?int$/.test(type.text)) return;
    for (const { name, value } of declarators) this.#constants.set(name.text, this.#whole(value ?? []));
  }

  /** `hidden` is how much of the start of each location is not part of its name: a block's instance. */
  add({ type, declarators }: Declaration, path = '', hidden = 0): void {
    for (const declarator of declarators) {
      const location = path + declarator.name.text;
      const count = this.#countOf(declarator);
      const members = this.#structs.get(type.text);
      if (this.#found.length + (count ?? 1) > MOST_UNIFORMS || path.length > 1000)
        fail(type, `The uniforms are past the limit of ${MOST_UNIFORMS} values.`, 'limit');
      if (members) {
        const paths = count
          ? Array.from({ length: count }, (_, i) => `${location}[${i}].`)
          : [`${location}.`];
        for (const each of paths) for (const member of members) this.add(member, each, hidden);
        continue;
      }
      // An unknown type is the driver's to report.
      if (!shapeOf(type.text) && type.text !== 'sampler2D') continue;
      const name = writtenNames(location.slice(hidden));
      const initial = declarator.value && literalOf(name, declarator.value);
      this.#found.push({
        name,
        location,
        type: type.text,
        count,
        default: initial,
        line: declarator.name.line || undefined,
      });
    }
  }

  #whole(tokens: readonly Token[]): number | undefined {
    try {
      const line = tokenise(tokens.map(({ text }) => text).join(' ')).slice(0, -1);
      return evaluate(line, LENIENT, (name) => this.#constants.get(name))[0];
    } catch (error) {
      if (!(error instanceof ShaderError)) throw error;
      return undefined;
    }
  }

  #countOf({ name, size }: Declarator): number | undefined {
    if (size.length === 0) return undefined;
    const count = this.#whole(size.slice(1, -1));
    if (count && count > 0) return count;
    fail(name, `The size of the uniform ${name.text} must be a plain whole number above 0.`);
  }
}

/** `vec3(0.5)` as `0.5,0.5,0.5`. */
function literalOf(name: string, tokens: readonly Token[]): string {
  const text = tokens
    .map((token) => token.text.replace(/^([\d.].*)[fu]$/i, '$1'))
    .join('')
    .replace(/\b([iub]?vec[234]|mat[234])\(([^,()]+)\)/g, (_, type: string, value: string) => {
      const side = Number(type.at(-1));
      const isFilled = (i: number) => !type.startsWith('mat') || i % (side + 1) === 0;
      return Array.from({ length: shapeOf(type)?.length ?? 0 }, (_, i) => (isFilled(i) ? value : 0)).join();
    })
    .replace(/\b(float|u?int|bool|[iub]?vec\d|mat\d(x\d)?)(\[\w*\])?\(|\)/g, '');
  if (text.split(',').every((word) => /^(true|false)$/.test(word) || Number.isFinite(Number(word))))
    return text;
  fail(tokens[0], `The uniform ${name} may only be initialised with plain numbers.`, 'unsupported');
}
