// A cell's numbers, or zeros for a cell outside the table, where texelFetch alone is undefined.
vec4 cellAt(highp sampler2D table, ivec2 cell) {
  ivec2 inside = clamp(cell, ivec2(0), textureSize(table, 0) - 1);
  return inside == cell ? texelFetch(table, inside, 0) : vec4(0.0);
}

// The same on a table whose opposite edges join. Takes a cell up to one table's width or height outside it.
vec4 wrappedCellAt(highp sampler2D table, ivec2 cell) {
  ivec2 size = textureSize(table, 0);
  ivec2 turns = ivec2(lessThan(cell, ivec2(0))) - ivec2(greaterThanEqual(cell, size));
  return texelFetch(table, cell + turns * size, 0);
}

// A weighted sum of the eight cells round one in the table, whose opposite edges join.
vec4 sumAround(highp sampler2D table, ivec2 cell, float beside, float diagonal) {
  ivec2 last = textureSize(table, 0) - 1;
  int east = cell.x < last.x ? cell.x + 1 : 0, west = cell.x > 0 ? cell.x - 1 : last.x;
  int above = cell.y < last.y ? cell.y + 1 : 0, below = cell.y > 0 ? cell.y - 1 : last.y;
  return
    beside * (texelFetch(table, ivec2(east, cell.y), 0) + texelFetch(table, ivec2(cell.x, above), 0) +
      texelFetch(table, ivec2(west, cell.y), 0) + texelFetch(table, ivec2(cell.x, below), 0)) +
    diagonal * (texelFetch(table, ivec2(east, above), 0) + texelFetch(table, ivec2(west, above), 0) +
      texelFetch(table, ivec2(west, below), 0) + texelFetch(table, ivec2(east, below), 0));
}
