// Drawing a maze. A cell's open sides are the bits of a number: 1 east, 2 north, 4 west and 8 south.

// How far a point is from the lines that join a cell's middle to its open sides. Takes -0.5..0.5, and gives 0..0.71.
float passageDistance(vec2 p, int sides) {
  float across = (sides & (p.x > 0.0 ? 1 : 4)) != 0 ? 0.0 : p.x;
  float along = (sides & (p.y > 0.0 ? 2 : 8)) != 0 ? 0.0 : p.y;
  return min(length(vec2(across, p.y)), length(vec2(p.x, along)));
}

// How much of a pixel, 0..1, is covered by a line whose middle is `distance` away. Both that and `width` are in cells.
float lineCover(float distance, float width, float pitch) {
  return clamp((width / 2.0 - distance) * pitch + 0.5, 0.0, 1.0);
}
