const SIZES = [2, 3, 4];
const COMPARISONS = {
  lessThan: '<',
  lessThanEqual: '<=',
  greaterThan: '>',
  greaterThanEqual: '>=',
  equal: '==',
  notEqual: '!=',
};

/** A term for each of `count` indexes, with `between` between them. */
const terms = (count: number, between: string, term: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => term(index)).join(between);

const vectors = (n: number): string => `
float dot(vec${n} a, vec${n} b) { return ${terms(n, ' + ', (i) => `a[${i}] * b[${i}]`)}; }
float length(vec${n} v) { return sqrt(dot(v, v)); }
bool any(bvec${n} v) { return ${terms(n, ' || ', (i) => `v[${i}]`)}; }
bool all(bvec${n} v) { return ${terms(n, ' && ', (i) => `v[${i}]`)}; }
bvec${n} not(bvec${n} v) { return bvec${n}(${terms(n, ', ', (i) => `!v[${i}]`)}); }
${Object.entries(COMPARISONS)
  .flatMap(([name, operator]) =>
    ['vec', 'ivec', 'uvec', ...(operator === '==' || operator === '!=' ? ['bvec'] : [])].map(
      (type) =>
        `bvec${n} ${name}(${type}${n} a, ${type}${n} b) { return bvec${n}(${terms(n, ', ', (i) => `a[${i}] ${operator} b[${i}]`)}); }`,
    ),
  )
  .join('\n')}`;

function matrices(columns: number, rows: number): string {
  const [type, turned] = [`mat${columns}x${rows}`, `mat${rows}x${columns}`];
  return `
${type} matrixCompMult(${type} a, ${type} b) { return ${type}(${terms(columns, ', ', (c) => `a[${c}] * b[${c}]`)}); }
${type} outerProduct(vec${rows} a, vec${columns} b) { return ${type}(${terms(columns, ', ', (c) => `a * b[${c}]`)}); }
${turned} transpose(${type} m) { return ${turned}(${terms(rows, ', ', (r) => terms(columns, ', ', (c) => `m[${c}][${r}]`))}); }`;
}

/** By cofactors. The minors that they share are computed once, as all equal values are. */
function squares(n: number): string {
  const minor = (columns: number[], rows: number[]): string =>
    columns.length === 1
      ? `m[${columns[0]}][${rows[0]}]`
      : `(${rows.map((row, i) => `${i % 2 ? '-' : '+'} m[${columns[0]}][${row}] * ${minor(columns.slice(1), rows.toSpliced(i, 1))}`).join(' ')})`;
  const all = [0, 1, 2, 3].slice(0, n);
  const cofactor = (c: number, r: number) =>
    `${(c + r) % 2 ? '-' : ''}${minor(all.toSpliced(r, 1), all.toSpliced(c, 1))}`;
  return `
float determinant(mat${n} m) { return ${minor(all, all)}; }
mat${n} inverse(mat${n} m) { return mat${n}(${terms(n, ', ', (c) => terms(n, ', ', (r) => cofactor(c, r)))}) / determinant(m); }`;
}

/** The built-in functions of whole vectors and matrices. */
export const GEOMETRY = `
float dot(float a, float b) { return a * b; }
float length(float v) { return abs(v); }
float distance(genType a, genType b) { return length(a - b); }
genType normalize(genType v) { return v * (1.0 / length(v)); }
vec3 cross(vec3 a, vec3 b) { return a.yzx * b.zxy - b.yzx * a.zxy; }
genType faceforward(genType normal, genType incident, genType reference) {
  return dot(reference, incident) < 0.0 ? normal : -normal;
}
genType reflect(genType incident, genType normal) { return incident - 2.0 * dot(normal, incident) * normal; }
genType refract(genType incident, genType normal, float eta) {
  float facing = dot(normal, incident);
  float k = 1.0 - eta * eta * (1.0 - facing * facing);
  return k < 0.0 ? genType(0.0) : eta * incident - (eta * facing + sqrt(k)) * normal;
}
${SIZES.map((n) => vectors(n) + squares(n) + SIZES.map((rows) => matrices(n, rows)).join('')).join('')}
`;
