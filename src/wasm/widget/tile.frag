in vec2 onTile;
in vec3 normal;
in vec4 paint;
in float isHint, isTiny;
out vec4 color;

void main() {
  float outside = length(max(abs(onTile) - 0.6, 0.0)) - 0.21;
  float covered = paint.a * clamp(0.5 - outside / max(fwidth(outside), 1e-4), 0.0, 1.0);
  // Borders fade where stickers are only a few pixels wide.
  covered = mix(covered, 0.85 * paint.a, isTiny * smoothstep(0.4, 1.0, length(fwidth(onTile))));
  float light = max(dot(normalize(normal), vec3(-0.24, 0.66, 0.71)), 0.0);
  float sheen = light * light * light;
  vec3 body = vec3(0.06, 0.065, 0.08) + 0.13 * sheen;
  vec3 sticker = paint.rgb * (0.8 + 0.23 * light + 0.012 * onTile.y) + 0.02 * sheen;
  color = isHint > 0.5 ? vec4(paint.rgb * 0.88, 1.0) * covered * 0.85 : vec4(mix(body, sticker, covered), 1.0);
}
