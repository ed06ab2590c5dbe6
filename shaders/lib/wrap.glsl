// `mod` for whole numbers, below 2^20 in size. GLSL's % is slow, and undefined for negative ones.
// The half keeps a division that lands just short from picking the wrong lap. A period of 0 leaves the cell as it is.
ivec3 wrap(ivec3 cell, ivec3 period) {
  return cell - period * ivec3(floor((vec3(cell) + 0.5) / vec3(max(period, 1))));
}

ivec2 wrap(ivec2 cell, ivec2 period) {
  return wrap(ivec3(cell, 0), ivec3(period, 0)).xy;
}

// The way from a wrapped cell to the next: 1, or from the last cell back to the first.
ivec3 stepWrapped(ivec3 cell, ivec3 period) {
  return 1 - period * ivec3(equal(cell + 1, period));
}

ivec2 stepWrapped(ivec2 cell, ivec2 period) {
  return stepWrapped(ivec3(cell, 0), ivec3(period, 0)).xy;
}
