import type { Position } from '../source/error.ts';

export type Scalar = 'float' | 'int' | 'uint' | 'bool';

export interface Field {
  name: string;
  type: Type;
  /** Where a member of the shader's own is declared. */
  at?: Position;
  /** In scalars, from the start of the struct. */
  offset: number;
}

/** Equal types are the same object. Every value is a flat list of scalars, matrices column by column. */
export interface Type {
  name: string;
  /** How many scalars it has. A sampler is one: the address of its texture. */
  size: number;
  /** Only scalars, vectors and matrices have this, and rows and columns above 0. */
  scalar?: Scalar;
  rows: number;
  columns: number;
  fields?: Field[];
  /** An array's element and length. */
  element?: Type;
  length: number;
  /** It is one, or has one somewhere inside. */
  hasArray?: boolean;
  hasSampler?: boolean;
}

const SHAPELESS = { rows: 0, columns: 0, length: 0 };
const PREFIXES: Record<Scalar, string> = { float: '', int: 'i', uint: 'u', bool: 'b' };

export const VOID: Type = { ...SHAPELESS, name: 'void', size: 0 };

const named = new Map<string, Type>([['void', VOID]]);
for (const scalar of Object.keys(PREFIXES) as Scalar[]) {
  for (let rows = 1; rows <= 4; rows++) {
    const name = rows === 1 ? scalar : `${PREFIXES[scalar]}vec${rows}`;
    named.set(name, { name, size: rows, scalar, rows, columns: 1, length: 0 });
  }
}
for (let columns = 2; columns <= 4; columns++) {
  for (let rows = 2; rows <= 4; rows++) {
    const name = rows === columns ? `mat${rows}` : `mat${columns}x${rows}`;
    const type: Type = { name, size: rows * columns, scalar: 'float', rows, columns, length: 0 };
    named.set(name, type).set(`mat${columns}x${rows}`, type);
  }
}
for (const shape of ['2D', '3D', 'Cube', '2DArray']) {
  for (const name of [`sampler${shape}`, `isampler${shape}`, `usampler${shape}`, `sampler${shape}Shadow`])
    named.set(name, { ...SHAPELESS, name, size: 1, hasSampler: true });
}

export const builtInType = (name: string): Type | undefined => named.get(name);

export function basic(scalar: Scalar, rows = 1, columns = 1): Type {
  const name = columns > 1 ? `mat${columns}x${rows}` : rows > 1 ? `${PREFIXES[scalar]}vec${rows}` : scalar;
  return named.get(name) as Type;
}

export const [FLOAT, INT, UINT, BOOL] = (Object.keys(PREFIXES) as Scalar[]).map((scalar) => basic(scalar));

const arrays = new WeakMap<Type, Map<number, Type>>();

export function arrayOf(element: Type, length: number): Type {
  const known = arrays.get(element) ?? new Map<number, Type>();
  const { hasSampler } = element;
  const [name, size] = [`${element.name}[${length}]`, element.size * length];
  const type = known.get(length) ?? { ...SHAPELESS, name, size, element, length, hasArray: true, hasSampler };
  arrays.set(element, known.set(length, type));
  return type;
}

export function structOf(name: string, members: Omit<Field, 'offset'>[]): Type {
  let size = 0;
  const fields = members.map(({ name, type, at }) => {
    size += type.size;
    return { name, type, at, offset: size - type.size };
  });
  const hasArray = fields.some(({ type }) => type.hasArray);
  const hasSampler = fields.some(({ type }) => type.hasSampler);
  return { ...SHAPELESS, name, size, fields, hasArray, hasSampler };
}

export const isMatrix = (type: Type): boolean => type.columns > 1;
export const isVector = (type: Type): boolean => type.columns === 1 && type.rows > 1;
export const isInteger = (type: Type): boolean => type.scalar === 'int' || type.scalar === 'uint';

/** What `[]` picks from, if it applies: how many parts there are, and their type. */
export function partsOf(type: Type): { count: number; part: Type } | undefined {
  if (type.element) return { count: type.length, part: type.element };
  if (isMatrix(type)) return { count: type.columns, part: basic('float', type.rows) };
  return type.scalar && type.rows > 1 ? { count: type.rows, part: basic(type.scalar) } : undefined;
}

/** The type of a struct's member or an array's element, or else of what `[]` picks. */
export const partAt = (type: Type, index: number): Type =>
  type.fields?.[index]?.type ?? partsOf(type)?.part ?? type;

/** A uniform's parts as WebGL names them: `lights[1].colour`, but `weights` for a whole array. */
export function* leavesOf(whole: Omit<Field, 'offset'>, offset = 0): Generator<Field> {
  const { name, type, at } = whole;
  const { fields, element } = type;
  if (fields)
    for (const field of fields)
      yield* leavesOf({ ...field, name: `${name}.${field.name}` }, offset + field.offset);
  else if (element?.fields)
    for (let index = 0; index < type.length; index++)
      yield* leavesOf({ name: `${name}[${index}]`, type: element }, offset + index * element.size);
  else yield { name, type, at, offset };
}

/** The kind of each of a value's scalars, in order. */
export function scalarsOf(type: Type): Scalar[] {
  if (type.fields) return type.fields.flatMap((field) => scalarsOf(field.type));
  if (type.element) return new Array<Scalar[]>(type.length).fill(scalarsOf(type.element)).flat();
  return new Array<Scalar>(type.size).fill(type.scalar ?? 'int');
}
