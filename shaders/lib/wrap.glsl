// `mod` for whole numbers, below 2^20 in size. GLSL's % is slow, and undefined for negative ones.
// The half keeps a division that lands just short from picking the wrong lap.
ivec2 wrap(ivec2 cell, ivec2 period) {
  return cell - period * ivec2(floor((vec2(cell) + 0.5) / vec2(period)));
}

// The cell after a wrapped one, which past the last is the first again.
ivec2 nextWrapped(ivec2 cell, ivec2 period) {
  return (cell + 1) * ivec2(notEqual(cell + 1, period));
}
