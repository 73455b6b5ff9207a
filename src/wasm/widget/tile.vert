uniform vec4 lens; // The zoom across and up, and the eye's distance.
in vec4 corner, middle, right, up, sticker;
out vec2 onTile;
out vec3 normal;
out vec4 paint;
out float isHint, isTiny;

void main() {
  // Points near a piece's edges are pulled onto a sphere round its core.
  vec3 core = clamp(corner.xyz, -0.82, 0.82);
  // Those of the biggest cubes stay square, since grooves thinner than a pixel would shimmer.
  isTiny = step(length(up.xyz), 0.07);
  vec3 outward = normalize(mix(corner.xyz - core, vec3(0, 0, 1), isTiny));
  mat3 frame = mat3(right.xyz, up.xyz, cross(right.xyz, up.xyz) / length(up.xyz));
  // middle.w says that the tile is flat, and right.w that it is a hint.
  vec3 point = middle.xyz + frame * (mix(core + 0.18 * outward, corner.xyz, max(middle.w, isTiny)) - vec3(0, 0, 1));
  onTile = corner.xy;
  // A core faces away from the light, so that grooves are dark.
  normal = mix(normalize(frame * outward), vec3(0, 0, -1), middle.w);
  paint = sticker;
  isHint = right.w;
  float depth = lens.z - point.z;
  gl_Position = vec4(point.xy * lens.xy, -point.z / 8.0 * lens.z, depth);
}
