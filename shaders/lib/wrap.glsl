// `mod` for whole numbers. GLSL leaves % undefined for negative ones, and float division can land just short.
ivec2 wrap(ivec2 cell, ivec2 period) {
  ivec2 rest = abs(cell) % period;
  return (period + sign(cell) * rest) % period;
}
