// No branches, so that four pixels take them at once and a uniform one can be hoisted.
// Each polynomial is a minimax fit of the relative error, on the range that its comment gives.

/** c0 + c1 z + c2 z² …, in Estrin's order, whose products do not wait for each other. */
function polynomial(z: string, coefficients: readonly (number | string)[]): string {
  if (coefficients.length === 1) return String(coefficients[0]);
  const pairs = coefficients.flatMap((low, index) =>
    index % 2 ? [] : index + 1 < coefficients.length ? `(${low} + ${coefficients[index + 1]} * ${z})` : low,
  );
  return polynomial(`(${z} * ${z})`, pairs);
}

/** x + c0 x³ + c1 x⁵ … */
const odd = (x: string, ...coefficients: number[]): string =>
  `(${x} + ${x} * ${x} * ${x} * ${polynomial(`(${x} * ${x})`, coefficients)})`;

const { PI, LN2, LOG2E } = Math;
const INFINITY = '(1.0 / 0.0)';
const LEAST = 2 ** -126;
/** A sum with this is a whole number, and has it in its low bits. */
const ROUNDER = `${1.5 * 2 ** 23}.0`;
// Constants in parts of so few bits that their products with the whole numbers below are exact.
const [PI_HIGH, PI_MIDDLE] = [201 / 64, 1015 / 2 ** 20];
const LN2_HIGH = 355 / 512;

const ONE_ARGUMENT = 'sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 log log2'.split(
  ' ',
);

export const TRANSCENDENTALS = `
${ONE_ARGUMENT.map((name) => `genType ${name}(genType x);`).join('\n')}
genType atan(genType y, genType x);
genType pow(genType x, genType y);
float _farAngle(bool isFar, float x, float phase, float near);
bool _isConstant(float x);

// Flips the sign of x if the top bit is set.
float _flip(float x, int bits) { return intBitsToFloat(floatBitsToInt(x) ^ (bits & 0x80000000)); }

float sin(float x) {
  float rounded = x * ${1 / PI} + ${ROUNDER};
  return _sine(x, 0.0, rounded - ${ROUNDER}, floatBitsToInt(rounded) << 31);
}
float cos(float x) {
  float rounded = x * ${1 / PI} + 0.5 + ${ROUNDER};
  return _sine(x, 0.5, rounded - ${ROUNDER} - 0.5, floatBitsToInt(rounded) << 31);
}
float tan(float x) { return sin(x) / cos(x); }

// Cody and Waite's reduction to -π/2..π/2. Its error grows with x, and a slower one takes over where that would show.
// The polynomial is tuned to reach 1 exactly, and never to pass it.
float _sine(float x, float phase, float halfTurns, int flip) {
  float near = x - halfTurns * ${PI_HIGH} - halfTurns * ${PI_MIDDLE} - halfTurns * ${PI - PI_HIGH - PI_MIDDLE};
  bool isFar = _min(abs(near), 1.572) < x * x * ${2 ** -26};
  float r = _farAngle(isFar, x, phase, intBitsToFloat(floatBitsToInt(near) ^ flip));
  return ${odd('r', -0.166666582, 0.0083330581, -0.000198093912, 0.00000260536081)};
}

// Gives asin(|x|) up to 0.5, and acos(|x|) / 2 from there on. The polynomial is for 0..0.5.
float _arcSine(float x) {
  float r = abs(x) > 0.5 ? sqrt(0.5 - 0.5 * abs(x)) : abs(x);
  return ${odd('r', 0.166667521, 0.0749529749, 0.0454703756, 0.0241795164, 0.0421663038)};
}
float asin(float x) {
  float angle = _arcSine(x);
  return _flip(abs(x) > 0.5 ? ${PI / 2} - 2.0 * angle : angle, floatBitsToInt(x));
}
float acos(float x) {
  float angle = _flip(_arcSine(x), floatBitsToInt(x));
  return abs(x) > 0.5 ? (x < 0.0 ? ${PI} : 0.0) + 2.0 * angle : ${PI / 2} - angle;
}

float atan(float x) { return atan(x, 1.0); }
// The polynomial is for 0..1.
float atan(float y, float x) {
  bool isSteep = abs(y) > abs(x);
  float r = y == 0.0 ? 0.0 : (isSteep ? abs(x) : abs(y)) / (isSteep ? abs(y) : abs(x));
  float angle = ${odd('r', -0.333331525, 0.199937731, -0.142110541, 0.106660031, -0.0755221024, 0.0432118177, -0.0163679011, 0.00292068534)};
  angle = isSteep ? ${PI / 2} - angle : angle;
  return _flip(x < 0.0 ? ${PI} - angle : angle, floatBitsToInt(y));
}

// Two to the power whole + part. The first lies in -127..128, whose ends give 0 and infinity, and the second in 0..1.
float _power(float whole, float part) {
  float scale = intBitsToFloat(floatBitsToInt(whole + (${ROUNDER} + 127.0)) << 23);
  return (1.0 + part * ${polynomial('part', [0.693151295, 0.240164444, 0.0557999127, 0.00901702978, 0.00186713017])}) * scale;
}
float exp2(float x) {
  x = _min(128.0, _max(-127.0, x));
  return _power(floor(x), x - floor(x));
}
float exp(float x) {
  x = _min(89.0, _max(-88.0, x));
  float whole = floor(x * ${LOG2E});
  return _power(whole, (x - whole * ${LN2_HIGH} - whole * ${LN2 - LN2_HIGH}) * ${LOG2E});
}

// log2(x) is whole plus the result, which lies in -0.5..0.5.
float _logarithm(float x, out float whole) {
  int exponent = (floatBitsToInt(x) - floatBitsToInt(${Math.SQRT1_2})) >> 23;
  float rest = intBitsToFloat(floatBitsToInt(x) - (exponent << 23));
  float s = (rest - 1.0) / (rest + 1.0);
  whole = float(exponent);
  return s * ${polynomial('(s * s)', [2.88539004, 0.961798906, 0.576709986, 0.431825191])};
}
float log2(float x) {
  float whole;
  float part = _logarithm(x, whole);
  whole += x < ${LEAST} ? -${INFINITY} : x < ${INFINITY} ? 0.0 : x;
  return x < 0.0 ? intBitsToFloat(-1) : whole + part;
}
float log(float x) { return log2(x) * ${LN2}; }

float pow(float x, float y) {
  // A negative base is undefined. Its size is taken, which gives the usual pow(x, 2.0) its meaning.
  x = abs(x);
  if (_isConstant(y)) {
    if (y == 0.5) return sqrt(x);
    if (y >= 1.0 && y <= 32.0 && y == floor(y)) return _wholePower(x, int(y));
  }
  float whole;
  float part = _logarithm(x, whole);
  whole = x >= ${LEAST} && x < ${INFINITY} ? whole : _min(1e28, (x - 1.0) * 1e28);
  // The large part of y × log2(x) is kept exact.
  y = _min(1e10, _max(-1e10, y));
  float high = intBitsToFloat(floatBitsToInt(y) & -4096);
  float small = (y - high) * whole + y * part;
  float floored = _min(128.0, _max(-127.0, floor(high * whole + small)));
  return _power(floored, _min(2.0, _max(-1.0, high * whole - floored + small)));
}
float _wholePower(float x, int n) {
  float result = 1.0;
  ${[1, 2, 4, 8, 16, 32].map((bit) => `if ((n & ${bit}) != 0) result *= x;`).join(' x *= x;\n  ')}
  return result;
}

// e^x / 2, which is finite for longer than e^x is.
float _halfExp(float x) { return exp(x - 1.0) * ${Math.E / 2}; }
float cosh(float x) {
  float larger = abs(x) < 1.0 ? 0.5 * exp(abs(x)) : _halfExp(abs(x));
  return larger + 0.25 / larger;
}
// The polynomial is for 0..1.
float sinh(float x) {
  float larger = _halfExp(abs(x));
  return abs(x) < 1.0 ? ${odd('x', 0.166667163, 0.00833028369, 0.000203721953)} : _flip(larger - 0.25 / larger, floatBitsToInt(x));
}
// The polynomial is for 0..0.625.
float tanh(float x) {
  float far = _flip(1.0 - 2.0 / (exp2(abs(x) * ${2 * LOG2E}) + 1.0), floatBitsToInt(x));
  return abs(x) < 0.625 ? ${odd('x', -0.333332807, 0.133314416, -0.0537397154, 0.0206390861, -0.00570498593)} : far;
}

// log(1 + x), with the rounding of the sum made good.
float _logOnePlus(float x) {
  float sum = 1.0 + x;
  return log(sum) + (sum > 0.0 && sum < 1e30 ? (x - (sum - 1.0)) / sum : 0.0);
}
float asinh(float x) {
  float a = abs(x);
  bool isHuge = a > 1e9;
  float size = _logOnePlus(isHuge ? a : a + a * a / (1.0 + sqrt(1.0 + a * a))) + (isHuge ? ${LN2} : 0.0);
  return _flip(size, floatBitsToInt(x));
}
float acosh(float x) {
  float over = x - 1.0;
  bool isHuge = x > 1e9;
  return _logOnePlus(isHuge ? x : over + sqrt(over) * sqrt(x + 1.0)) + (isHuge ? ${LN2} : 0.0);
}
float atanh(float x) { return _flip(0.5 * _logOnePlus(2.0 * abs(x) / (1.0 - abs(x))), floatBitsToInt(x)); }
`;
