// The colour at a pixel of a canvas that the picture covers: centred, cropped, and never stretched.
vec4 coverAt(highp sampler2D picture, vec2 p, vec2 canvas) {
  vec2 size = vec2(textureSize(picture, 0));
  float zoom = max(canvas.x / size.x, canvas.y / size.y);
  return texture(picture, 0.5 + (p - 0.5 * canvas) / (zoom * size));
}

// How bright a colour looks, in 0..1, by the weights of Rec. 709.
float luma(vec3 colour) {
  return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}
