// Smooth steps and lines at the whole values of a field. `perPixel` is how much the field changes over a pixel.

// Where a field is flatter than this, rounding would decide on which side of a whole value a pixel lies.
const float FLATTEST = 0.002;

// `floor(level)`, with each step a pixel wide.
float terrace(float level, float perPixel) {
  float nearest = floor(level + 0.5);
  float blur = clamp(0.75 * perPixel, FLATTEST, 0.5);
  return nearest - 1.0 + smoothstep(-blur, blur, level - nearest);
}

// How much of a pixel lies under lines that take `share` (0..1) of the way from one to the next. Gives 0..1.
float contour(float level, float share, float perPixel) {
  float away = abs(fract(level + 0.5) - 0.5);
  float blur = max(0.75 * perPixel, FLATTEST);
  float line = smoothstep(-blur, blur, away + share / 2.0) - smoothstep(-blur, blur, away - share / 2.0);
  float next = smoothstep(-blur, blur, away + share / 2.0 - 1.0);
  // Lines too close to tell apart fade to their mean.
  return mix(line + next, share, smoothstep(0.3, 0.6, perPixel));
}
