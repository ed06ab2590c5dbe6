#include "hash.glsl"

// An orientation is two bits. Both mirrors together are half a turn.
const int MIRROR_X = 1;
const int MIRROR_Y = 2;
const int HALF_TURN = 3;

// A tile's random orientation, 0 to 3. Takes any 32-bit integers.
int randomOrientation(ivec2 cell, int seed) {
  return int(hash(uint(seedAt(cell, seed))) >> 30);
}

// A point in an oriented tile that spans 0..`side`. Takes any point.
vec2 orient(vec2 p, float side, int orientation) {
  return vec2(
    (orientation & MIRROR_X) != 0 ? side - p.x : p.x,
    (orientation & MIRROR_Y) != 0 ? side - p.y : p.y);
}

// 1 if an orientation swaps the tile's two diagonals, else 0.
int swapsDiagonals(int orientation) {
  return (orientation ^ (orientation >> 1)) & 1;
}

// How much of a pixel is painted when it lies `outside` pixels beyond an edge: 0..1, or just 0 or 1.
float paintedShare(float outside, bool isSmooth) {
  return isSmooth ? clamp(0.5 - outside, 0.0, 1.0) : step(outside, 0.0);
}
