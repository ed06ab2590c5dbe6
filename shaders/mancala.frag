#version 300 es
precision highp float;
precision highp int;

#include "angle.glsl"
#include "distance.glsl"
#include "table.glsl"
#include "wood.glsl"

// The unit is the way from one pit to the next.
const vec2 BOARD = vec2(4.42, 1.42);
const float PIT = 0.43;
const float ROW_AT = 0.53;
const vec2 STORE = vec2(0.44, 0.95);
const float STORE_AT = 3.56;
const float DEPTH = 0.22;
const float WALL = 0.28;
const vec2 BEAN = vec2(0.125, 0.088);
const float LAMP_HEIGHT = 7.0;
// Heaps 0 to 11 are the pits, then come the two stores, and the cloth on either side of the board.
const int MOST_BEANS = 14;

uniform vec2 u_resolution;
uniform int u_seed;
uniform float u_gloss;
uniform vec3 u_dark, u_light, u_cloth, u_pale, u_red;

// The board is fitted into the picture, and the lamp is placed in the board's own axes.
uniform vec2 u_axis, u_bulb;
uniform float u_pixel;
// One row of the table a heap. A bean is its x, its y and the way it points.
uniform highp sampler2D u_heaps;

out vec4 fragColor;

// The distance to the board's edge.
float outline(vec2 p) {
  return boxDistance(p, BOARD, 0.45);
}

// The distance to the nearest hollow. Folding the plane makes one pit serve for twelve.
float hollows(vec2 p) {
  float pit = circleDistance(vec2(p.x - clamp(floor(p.x), -3.0, 2.0) - 0.5, abs(p.y) - ROW_AT), PIT);
  return min(pit, boxDistance(vec2(abs(p.x) - STORE_AT, p.y), STORE, WALL));
}

// The height of the carved wood: bowls with soft lips and the marks of a gouge, a groove, and a rounded rim.
float carve(vec2 p, int seed) {
  float wall = min(-smoothMin(hollows(p), 0.0, 0.05) / WALL, 1.0);
  float bowl = wall * (2.0 - wall) * (DEPTH + 0.014 * valueNoise(vec2(7, 10) * p, seed));
  float edge = outline(p);
  float groove = 0.022 * (1.0 - smoothstep(0.0, 0.045, abs(edge + 0.24)));
  float rim = clamp(edge + 0.15, 0.0, 0.2);
  return -bowl - groove - 5.0 * rim * rim;
}

// Matt light on a surface that faces along `n`, which need not be a unit vector.
float facing(vec3 n, vec3 l) {
  return max(dot(n, l), 0.0) / (length(n) * length(l));
}

// A highlight, where the surface faces half way between the lamp and the eye above.
float gleam(vec3 n, vec2 l) {
  return exp(30.0 * (facing(n, vec3(l, 1.0 + length(vec3(l, 1)))) - 1.0));
}

void main() {
  vec2 p = turned(gl_FragCoord.xy - u_resolution / 2.0, u_axis) * u_pixel;

  // The way to the lamp, for each unit of height. Light weakens away from it.
  float reach = max(LAMP_HEIGHT, length(u_bulb - p) / 1.4);
  vec2 l = (u_bulb - p) / reach;
  float aside = length(p - 0.3 * u_bulb);
  float pool = 1.2 / (1.0 + 0.012 * aside * aside);

  // The cloth, in the board's shadow.
  float edge = outline(p);
  float board = clamp(0.5 - edge / u_pixel, 0.0, 1.0);
  float drop = smoothstep(-0.15, 0.22, outline(p + 0.4 * l));
  float nap = (valueNoise(36.0 * p, u_seed) - 0.5) * (1.0 - smoothstep(0.7, 1.6, 36.0 * u_pixel));
  float light = (1.0 + 0.12 * nap) * mix(0.42, 1.0, drop) * mix(0.6, 1.0, smoothstep(0.0, 0.12, edge));
  float tone = 0.0;
  float glint = 0.0;

  if (board > 0.0) {
    // Carve the board, and take its slope from two neighbouring points.
    float hollow = hollows(p);
    stage("hollows", hollow);
    float height = carve(p, u_seed);
    stage("height", height);
    float span = max(0.7 * u_pixel, 0.008);
    vec2 next = vec2(carve(p + vec2(span, 0), u_seed), carve(p + vec2(0, span), u_seed));
    vec3 n = vec3((height - next) / span, 1);

    // Wood, with its grain along the board.
    float across = (p.y + 0.5 * height) / 7.0;
    float along = p.x / 9.0;
    float phase = 40.0 * across + 10.0 * valueNoise(vec2(2.0 * along, 12.0 * across), u_seed);
    float fibres = woodFibres(vec2(across, along), u_pixel / 7.0, u_seed);
    float detail = fibres + woodYears(phase / radians(360.0) + 0.12 * fibres, along, 2.0 * u_pixel, 64, u_seed);
    tone = 0.25 + 0.5 * woodTone(sin(phase)) + detail;
    stage("grain", tone);

    // Light it. A point in a hollow is in shadow if the way to the lamp meets the wall.
    float sunk = clamp(-hollow / 0.16, 0.0, 1.0);
    float open = 1.0 - smoothstep(0.0, 0.3, sunk) * smoothstep(-0.14, 0.06, hollows(p - height * l));
    float lit = (0.33 + 0.7 * facing(n, vec3(l, 1)) * open) * (1.0 - 0.36 * sunk * (2.0 - sunk));
    stage("light", lit);
    light = mix(light, lit * (1.0 + 0.4 * detail), board);
    glint = 0.4 * board * open * gleam(n, l);
  }

  // The beans of the nearest heap, each over its own shadow.
  int isUpper = p.y > 0.0 ? 1 : 0;
  int heap = 2 * int(clamp(floor(p.x) + 3.0, 0.0, 5.0)) + isUpper;
  if (abs(p.x) > 3.0) heap = p.x > 0.0 ? 13 : 12;
  if (edge > 0.0) heap = 14 + isUpper;
  float beans = 0.0;
  float pale = 0.0;
  float red = 0.0;
  for (int i = 0; i < MOST_BEANS; i++) {
    vec4 bean = cellAt(u_heaps, ivec2(i, heap));
    if (bean.zw == vec2(0)) break;
    vec2 d = p - bean.xy;
    if (length(d) > 2.0 * BEAN.x) continue;

    float shade = mix(0.45, 1.0, smoothstep(0.05, 0.17, length(d + 0.055 * l)));
    // An ellipse, bent a little.
    vec2 ab = turned(d, bean.zw) / BEAN;
    ab.y += 0.3 * ab.x * ab.x - 0.1;
    float cover = clamp(0.5 + (1.0 - length(ab)) * BEAN.y / min(u_pixel, 0.05), 0.0, 1.0);
    vec3 n = vec3(0.7 * ab.x * bean.zw + ab.y * vec2(-bean.w, bean.z), sqrt(max(1.1 - dot(ab, ab), 0.1)));
    float lit = 0.36 + 0.66 * facing(n, vec3(l, 1));
    bool isRed = random(ivec2(i, heap), u_seed) < 0.375;
    light *= shade;
    pale = mix(pale * shade, isRed ? 0.0 : lit, cover);
    red = mix(red * shade, isRed ? lit : 0.0, cover);
    glint = mix(glint * shade, gleam(n, l), cover);
    beans = mix(beans, 1.0, cover);
  }
  stage("beans", pale + red);

  // Colour it.
  float ground = light * (1.0 - beans);
  float shine = glint * u_gloss;
  vec3 colour = mix(u_cloth, mix(u_dark, u_light, tone), board) * ground + u_pale * pale + u_red * red;
  fragColor = vec4(clamp((colour + shine) * pool, 0.0, 1.0), 1.0);
}
