// Odd constants that carry neighbouring cells far apart before hashing.
const int STRIDE_X = 0x1d8e4e27;
const int STRIDE_Y = 0x2545f491;
const int STRIDE_Z = 0x3c6ef373;

// Chris Wellons's lowbias32. Takes any 32-bit integer, and gives one in 0..2^32 - 1.
uint hash(uint n) {
  n = (n ^ (n >> 16)) * 0x7feb352du;
  n = (n ^ (n >> 15)) * 0x846ca68bu;
  return n ^ (n >> 16);
}

// The seed under which cell (0, 0) looks as `cell` does under `seed`.
// This is how a pattern travels any distance while its coordinates stay small.
int seedAt(ivec2 cell, int seed) {
  return int(uint(cell.x) * uint(STRIDE_X) + uint(cell.y) * uint(STRIDE_Y) + uint(seed));
}

// A cell's random number, in 0..1 with 1 excluded. It has 24 bits, so float32 holds it exactly.
float random(ivec2 cell, int seed) {
  return float(hash(uint(seedAt(cell, seed))) >> 8) / 16777216.0;
}

// `seedAt`, for a cell in space.
int seedAt3d(ivec3 cell, int seed) {
  return int(uint(cell.z) * uint(STRIDE_Z) + uint(seedAt(cell.xy, seed)));
}

// `random`, for a cell in space. Layer 0 is the plane.
float random3d(ivec3 cell, int seed) {
  return random(cell.xy, seedAt3d(ivec3(0, 0, cell.z), seed));
}
