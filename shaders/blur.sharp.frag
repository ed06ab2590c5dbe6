#version 300 es
precision highp float;

#include "picture.glsl"

uniform vec2 u_resolution;
uniform sampler2D u_photo;

out vec4 fragColor;

const vec3 WHITE = vec3(1.0);

// Fit the picture to the canvas. What is transparent counts as white.
void main() {
  vec4 seen = coverAt(u_photo, gl_FragCoord.xy, u_resolution);
  fragColor = vec4(mix(WHITE, seen.rgb, seen.a), 1.0);
}
