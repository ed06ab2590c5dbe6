/** Two floats in the halves of one word, and back. */
export const PACKING = `
uint packUnorm2x16(vec2 v) { return _join(uvec2(round(clamp(v, 0.0, 1.0) * 65535.0))); }
vec2 unpackUnorm2x16(uint word) { return vec2(word & 0xffffu, word >> 16) / 65535.0; }
uint packSnorm2x16(vec2 v) { return _join(uvec2(ivec2(round(clamp(v, -1.0, 1.0) * 32767.0)))); }
vec2 unpackSnorm2x16(uint word) { return max(vec2(ivec2(word << 16, word) >> 16) / 32767.0, -1.0); }
uint packHalf2x16(vec2 v) { return _join(uvec2(_toHalf(v.x), _toHalf(v.y))); }
vec2 unpackHalf2x16(uint word) { return vec2(_fromHalf(int(word & 0xffffu)), _fromHalf(int(word >> 16))); }
uint _join(uvec2 halves) { return (halves.x & 0xffffu) | (halves.y << 16); }

int _toHalf(float x) {
  float size = abs(x);
  int bits = floatBitsToInt(size);
  int normal = (bits - (112 << 23) + 0xfff + ((bits >> 13) & 1)) >> 13;
  int finite = size < ${2 ** -14} ? int(round(size * ${2 ** 24}.0)) : min(normal, 0x7c00);
  return isnan(x) ? 0x7e00 : finite | ((floatBitsToInt(x) >> 16) & 0x8000);
}

float _fromHalf(int bits) {
  int size = bits & 0x7fff;
  int normal = (size << 13) + (size >= 0x7c00 ? 224 << 23 : 112 << 23);
  float value = size < 0x400 ? float(size) * ${2 ** -24} : intBitsToFloat(normal);
  return bits >= 0x8000 ? -value : value;
}
`;
