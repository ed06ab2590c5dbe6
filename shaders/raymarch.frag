#version 300 es
precision highp float;
precision highp int;

#include "angle.glsl"
#include "distance.glsl"
#include "distance-3d.glsl"

// The camera looks at the origin from this far. The sculpture lies within REACH of it, above the floor.
const float EYE = 7.0;
const float REACH = 1.9;
const float FLOOR = -1.3;
const float LENS = 0.24;
// A ray that grazes a surface would otherwise take ever smaller steps, and never get past.
const float LEAST_STEP = 0.02;

uniform vec2 u_resolution;
uniform float u_melt, u_gloss;
uniform vec3 u_clay, u_metal, u_backdrop;

// The sculpture's pose. A ball is its centre and its radius.
uniform vec4 u_balls[3];
uniform vec2 u_spin, u_tilt, u_gaze;
uniform vec3 u_sun;

out vec4 fragColor;

// The distance to a turning cube, melted together with three balls.
float body(vec3 p) {
  vec2 spun = turned(p.xz, u_spin);
  float nearest = cubeDistance(vec3(turned(vec2(spun.x, p.y), u_tilt), spun.y), 0.46, 0.1);
  for (int i = 0; i < 3; i++) {
    float ball = sphereDistance(p - u_balls[i].xyz, u_balls[i].w);
    nearest = smoothMin(nearest, ball, u_melt);
  }
  return nearest;
}

// The distance to a tilted ring.
float ring(vec3 p) {
  return torusDistance(vec3(turned(p.xy, u_tilt), p.z), 1.42, 0.11);
}

float scene(vec3 p) {
  return min(body(p), ring(p));
}

// March towards the sun. The nearer the ray passes to anything, the deeper the shadow.
float sunlight(vec3 p) {
  float light = 1.0;
  for (float t = 0.06; p.y + t * u_sun.y < REACH && light > 0.0; ) {
    float nearest = scene(p + t * u_sun);
    light = min(light, 0.5 + 6.0 * nearest / t);
    t += max(nearest, 0.05);
  }
  return smoothstep(0.0, 1.0, light);
}

void main() {
  // The ray from the eye through this pixel.
  float pixel = 2.0 * LENS / min(u_resolution.x, u_resolution.y);
  vec2 p = (gl_FragCoord.xy - u_resolution / 2.0) * pixel - vec2(0, 0.025);
  vec3 ray = vec3(p.x, p.y * u_gaze.x - u_gaze.y, -p.y * u_gaze.y - u_gaze.x) / length(vec3(p, 1));
  vec3 eye = EYE * vec3(0, u_gaze.yx);

  // A ray that passes within a pixel of a surface takes some of its colour and goes on, which smooths outlines.
  float cone = EYE * min(pixel, 0.004);
  vec3 colour = vec3(0);
  float clear = 1.0;
  float t = EYE - REACH;
  // These are only for the stages.
  float steps = 0.0, seenDepth = 0.0, seenShadow = 0.0;
  vec3 seenNormal = vec3(0);
  for (int layer = 0; layer < 3 && clear > 0.0; layer++) {
    // March. `miss` is the nearest pass, in pixels, and `touch` the mean depth at which the ray closed in.
    float miss = 1.0;
    float touch = 0.0;
    float lastT = t;
    float lastGap = 1.0;
    while (t < EYE + REACH) {
      float gap = scene(eye + t * ray) / cone;
      float nearer = clamp(gap, 0.0, miss);
      float between = (miss + nearer) / 2.0;
      if (nearer < miss) touch += (miss - nearer) * mix(lastT, t, (lastGap - between) / (lastGap - gap));
      miss = nearer;
      if (miss == 0.0 || (miss < 1.0 && gap > 1.0)) break;
      steps += clamp(gap, 0.0, 1.0) * min(EYE + REACH - t, 1.0);
      lastT = t;
      lastGap = gap;
      t += max(gap * cone, LEAST_STEP);
    }
    if (miss == 1.0) break;

    // The surface faces the way in which the distance grows.
    float depth = touch / (1.0 - miss);
    vec3 h = eye + depth * ray;
    vec2 e = vec2(0.005, 0);
    vec3 n = vec3(
      scene(h + e.xyy) - scene(h - e.xyy),
      scene(h + e.yxy) - scene(h - e.yxy),
      scene(h + e.yyx) - scene(h - e.yyx));
    n /= max(length(n), 0.1 * e.x);

    // Light it: the sun, the sky where nothing crowds the surface, and the shine of both.
    float shadow = sunlight(h + 0.04 * n);
    float toSun = dot(n, u_sun);
    float toEye = -dot(n, ray);
    float open = clamp(0.4 + 2.4 * scene(h + 0.25 * n), 0.0, 1.0);
    float light = (0.48 + 0.14 * n.y) * open + 0.52 * max(toSun, 0.0) * shadow;
    float mirrored = 2.0 * toEye * toSun + dot(ray, u_sun);
    float shine = u_gloss * shadow * exp(18.0 * (mirrored - 1.0));
    float rim = 1.0 - toEye;
    float sheen = (0.12 * (1.0 - n.y) + 0.6 * u_gloss * rim * rim * rim) * open;
    float isRing = smoothstep(-0.02, 0.02, body(h) - ring(h));

    float share = clear * (1.0 - miss);
    colour += share * mix(mix(u_clay, u_metal, isRing) * light + u_backdrop * sheen, vec3(1), shine);
    clear *= miss;
    seenDepth += share * depth;
    seenNormal += share * n;
    seenShadow += share * shadow;
  }
  stage("steps", steps);
  stage("depth", seenDepth + clear * (EYE + REACH));
  stage("normal", seenNormal + vec3(0, clear, 0));

  // What is left of the ray meets the floor, which is flat and needs no march.
  float ground = 0.0;
  if (clear > 0.0) {
    float far = (eye.y - FLOOR) / max(-ray.y, 0.01);
    vec2 f = eye.xz + far * ray.xz;
    float spot = 1.0 / (1.0 + 0.06 * dot(f, f));
    float shadow = sunlight(vec3(f.x, FLOOR, f.y));
    ground = clear * (0.55 + 0.55 * spot * mix(0.15, 1.0, shadow));
    seenShadow += clear * shadow;
  }
  stage("shadow", seenShadow);

  fragColor = vec4(min(colour + u_backdrop * ground, 1.0), 1.0);
}
