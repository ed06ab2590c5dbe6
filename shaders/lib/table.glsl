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
