uniform vec4 lens; // The zoom across and up, and the eye's distance.
in vec4 corner, middle, right, up, sticker;
out vec2 onTile;
out vec3 normal;
out vec4 paint;
out float isHint;

void main() {
  // Points near a cubelet's edges are pulled onto a sphere round its core.
  vec3 core = clamp(corner.xyz, -0.82, 0.82);
  vec3 outward = normalize(corner.xyz - core);
  mat3 frame = mat3(right.xyz, up.xyz, cross(right.xyz, up.xyz) / length(up.xyz));
  // A hint has no cubelet to fill its tile, so it is flat.
  vec3 point = middle.xyz + frame * mix(core + 0.18 * outward, corner.xyz, middle.w);
  onTile = corner.xy;
  normal = normalize(frame * outward);
  paint = sticker;
  isHint = middle.w;
  float depth = lens.z - point.z;
  gl_Position = vec4(point.xy * lens.xy, -point.z / 8.0 * lens.z, depth);
}
