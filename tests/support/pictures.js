// Draws pictures of a cube's faces, for the scanner.

/**
 * One face, in perspective, in warm and uneven light, with glare and noise. It uses nothing outside
 * itself, so that a page can be sent its source. With no `letters` there is no cube.
 */
export function drawFace(letters, { seed = 1, width = 320, height = 240, gain = 1, colors } = {}) {
  const palette = {
    U: [225, 225, 220],
    R: [185, 25, 40],
    F: [20, 150, 80],
    D: [225, 205, 35],
    L: [235, 105, 25],
    B: [25, 75, 180],
    ...colors,
  };
  let state = seed * 7919;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647 - 0.5;
  };
  const size = Math.sqrt(letters?.length ?? 0);
  const side = Math.min(width, height) * (0.55 + 0.1 * random());
  const [middleX, middleY] = [width, height].map((length) => length / 2 + 0.25 * side * random());
  const [tilt, leanX, leanY, glareX, glareY] = Array.from({ length: 5 }, () => 0.4 * random());
  const exposure = gain * (0.95 + 0.2 * random());
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [((at % width) - middleX) / side, (Math.floor(at / width) - middleY) / side];
    const depth = 1 + leanX * x + leanY * y;
    const [u, v] = [(x + tilt * y) / depth + 0.5, (y - tilt * x) / depth + 0.5];
    const [column, row] = [Math.floor(u * size), Math.floor(v * size)];
    const edge = Math.max(Math.abs(u * size - column - 0.5), Math.abs(v * size - row - 0.5));
    const isCube = size && Math.max(Math.abs(u - 0.5), Math.abs(v - 0.5)) < 0.51;
    const isSticker = edge < 0.42 && Math.min(column, row) >= 0 && Math.max(column, row) < size;
    const wall = [140 + 25 * Math.sin(3 * x), 125, 115 + 20 * Math.cos(2 * y)];
    const color = isCube
      ? isSticker
        ? palette[letters[row * size + column]]
        : [20, 20, 22]
      : wall;
    const glare = 70 * Math.exp(-150 * ((x - glareX) ** 2 + (y - glareY) ** 2));
    for (const [channel, warmth] of [1.04, 1, 0.88].entries())
      data[4 * at + channel] =
        (color[channel] * (1 - 0.1 * x) * warmth + glare) * exposure + 10 * random();
  }
  return { width, height, data };
}

/** A cube's six faces, in the standard order. */
export const facesOf = (facelets) => facelets.match(new RegExp(`.{${facelets.length / 6}}`, "g"));

/** The same face, a quarter turn clockwise. */
export function spun(face) {
  const size = Math.sqrt(face.length);
  return [...face]
    .map((_, at) => face[(size - 1 - (at % size)) * size + Math.floor(at / size)])
    .join("");
}

/** The faces in the order and the way up in which the scanner asks for them. */
export function asAsked(facelets) {
  const [U, R, F, D, L, B] = facesOf(facelets);
  return [F, R, B, L, spun(spun(spun(U))), spun(D)];
}
