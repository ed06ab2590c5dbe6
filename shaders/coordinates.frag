#version 300 es
precision highp float;
precision highp int;

#include "angle.glsl"

const float TURN = 6.2831853;

const int UV = 0, CENTRED = 1, POLAR = 2;

uniform vec2 u_resolution;
uniform int u_system, u_cells;
uniform float u_contrast;
uniform vec3 u_bottomLeft, u_bottomRight, u_topLeft, u_topRight, u_ink;

// The board repeats after two cells, so the slide can start over there and stay small.
uniform float u_slide;

out vec4 fragColor;

// 1 in even cells and -1 in odd ones, changing over about a pixel. A cell is `size` pixels wide.
float alternate(float coordinate, float size) {
  float inside = 0.5 - abs(mod(coordinate + 0.5, 2.0) - 1.0);
  return clamp(1.6 * inside * size, -1.0, 1.0);
}

// Mixes along the bottom, along the top, and then between the two.
vec3 blend(vec3 a, vec3 b, vec3 c, vec3 d, vec2 p) {
  return mix(mix(a, b, p.x), mix(c, d, p.x), p.y);
}

void main() {
  // Three ways to say where this pixel is.
  vec2 uv = gl_FragCoord.xy / u_resolution;
  stage("uv", uv);
  float unit = min(u_resolution.x, u_resolution.y) / 2.0;
  vec2 p = (gl_FragCoord.xy - u_resolution / 2.0) / unit;
  stage("centred", p);
  float radius = max(length(p), 1e-6);
  stage("radius", radius);
  float angle = angleOf(gl_FragCoord.xy - u_resolution / 2.0);
  stage("angle", angle);

  // The same chessboard in each. A cell's size in pixels tells how softly to draw its edges.
  float cells = float(u_cells);
  float around = 2.0 * cells * angle;
  float arc = TURN * radius * unit / (2.0 * cells);
  float straight = 2.0 * unit / cells;
  float board;
  if (u_system == UV) {
    board = alternate(uv.x * cells - u_slide, u_resolution.x / cells) * alternate(uv.y * cells, u_resolution.y / cells);
  } else if (u_system == CENTRED) {
    board = alternate(p.x * cells / 2.0 - u_slide, straight) * alternate(p.y * cells / 2.0, straight);
  } else if (u_system == POLAR) {
    board = alternate(radius * cells / 2.0 - u_slide, straight) * alternate(around, arc);
  } else {
    // The logarithm makes rings grow as fast as the spokes part, so cells keep their shape.
    float outwards = 2.0 * cells * log(radius) / TURN;
    board = alternate(outwards + around - u_slide, arc * sqrt(0.5)) * alternate(outwards - around, arc * sqrt(0.5));
  }
  stage("board", board);

  // Blend the corners' colours by uv, and ink the odd cells.
  float odd = u_contrast * (0.5 - 0.5 * board);
  vec3 colour = blend(u_bottomLeft, u_bottomRight, u_topLeft, u_topRight, uv);
  fragColor = vec4(mix(colour, u_ink, odd), 1.0);
}
