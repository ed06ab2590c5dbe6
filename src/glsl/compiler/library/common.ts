const extremes = (any: string, scalar: string): string => `${any} min(${any} x, ${any} y);
${any} min(${any} x, ${scalar} y);
${any} max(${any} x, ${any} y);
${any} max(${any} x, ${scalar} y);
${any} clamp(${any} x, ${any} least, ${any} most);
${any} clamp(${any} x, ${scalar} least, ${scalar} most);
${scalar} clamp(${scalar} x, ${scalar} least, ${scalar} most) { return min(max(x, least), most); }`;

/** The built-in functions that work on each component by itself, other than the transcendental ones. */
export const COMMON = `
genType radians(genType degrees);
float radians(float degrees) { return degrees * ${Math.PI / 180}; }
genType degrees(genType radians);
float degrees(float radians) { return radians * ${180 / Math.PI}; }

genType sqrt(genType x);
genType inversesqrt(genType x);
float inversesqrt(float x) { return 1.0 / sqrt(x); }

genType abs(genType x);
genIType abs(genIType x);
genType sign(genType x);
genIType sign(genIType x);
float sign(float x) { return x < 0.0 ? -1.0 : float(x > 0.0); }
int sign(int x) { return clamp(x, -1, 1); }

genType floor(genType x);
genType ceil(genType x);
genType trunc(genType x);
genType round(genType x);
genType roundEven(genType x);
genType fract(genType x);
float fract(float x) { return x - floor(x); }
genType mod(genType x, genType y);
genType mod(genType x, float y);
float mod(float x, float y) { return x - y * floor(x / y); }
genType modf(genType x, out genType whole);
float modf(float x, out float whole) { whole = trunc(x); return isinf(x) ? 0.0 : x - whole; }

${extremes('genType', 'float')}
${extremes('genIType', 'int')}
${extremes('genUType', 'uint')}
// Unlike min and max, these always give y if either is NaN.
float _min(float x, float y);
float _max(float x, float y);

genType mix(genType x, genType y, genType share);
genType mix(genType x, genType y, float share);
genType mix(genType x, genType y, genBType takesY);
float mix(float x, float y, float share) { return x * (1.0 - share) + y * share; }
float mix(float x, float y, bool takesY) { return takesY ? y : x; }
genType step(genType edge, genType x);
genType step(float edge, genType x);
float step(float edge, float x) { return x < edge ? 0.0 : 1.0; }
genType smoothstep(genType from, genType to, genType x);
genType smoothstep(float from, float to, genType x);
float smoothstep(float from, float to, float x) {
  float t = clamp((x - from) / (to - from), 0.0, 1.0);
  return t * t * (3.0 - 2.0 * t);
}

genBType isnan(genType x);
bool isnan(float x) { return x != x; }
genBType isinf(genType x);
bool isinf(float x) { return abs(x) == 1.0 / 0.0; }
genIType floatBitsToInt(genType x);
genUType floatBitsToUint(genType x);
genType intBitsToFloat(genIType bits);
genType uintBitsToFloat(genUType bits);

genType dFdx(genType x);
genType dFdy(genType x);
genType fwidth(genType x);
float fwidth(float x) { return abs(dFdx(x)) + abs(dFdy(x)); }
`;
