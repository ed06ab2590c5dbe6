// How squarely a surface with these slopes faces a unit vector: the cosine, in -1..1. Takes any slopes.
float hillshade(vec2 slope, vec3 towards) {
  return dot(normalize(vec3(-slope, 1)), towards);
}
