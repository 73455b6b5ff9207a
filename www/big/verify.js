// Tries a big cube's moves on its stickers, with none of the wasm module's code.

/** @import { JobScramble, JobSolution } from "#boundary" */

import { FACES, pointsOf, quarterBack, solvedLike, wrong } from "../lib/verify.js";

/** @typedef {{ places: number[], sources: number[] }} Quarter */

/**
 * For each face and depth, the stickers that a quarter turn of that layer moves.
 * @param {number} width
 * @returns {Quarter[][]}
 */
function layersOf(width) {
  const points = pointsOf(width);
  const numbers = new Map(points.map((point, i) => [String(point), i]));
  return [...FACES].map((_, face) => {
    /** @type {Quarter[]} */
    const layers = Array.from({ length: width }, () => ({ places: [], sources: [] }));
    for (const [i, point] of points.entries()) {
      const { height, source } = quarterBack(face, point);
      const layer = layers[Math.min(width - 1, (width - height) >> 1)];
      layer.places.push(i);
      layer.sources.push(numbers.get(String(source)) ?? i);
    }
    return layers;
  });
}

/** @type {Quarter[][][]} */
const layersByWidth = [];

/**
 * The stickers after moves such as `R`, `3Rw2` and `5R'`, or none after any other.
 * @param {string} cube
 * @param {string} moves
 */
function after(cube, moves) {
  const width = Math.sqrt(cube.length / 6);
  layersByWidth[width] ??= layersOf(width);
  const stickers = [...cube];
  for (const move of moves.match(/\S+/g) ?? []) {
    const [, number, face, wide, amount] = /^(\d*)([URFDLB])(w?)([2']?)$/.exec(move) ?? [];
    if (!face) return "";
    const last = Number(number || (wide ? 2 : 1));
    const layers = layersByWidth[width][FACES.indexOf(face)].slice(wide ? 0 : last - 1, last);
    for (let left = ["", "2", "'"].indexOf(amount); left >= 0; left--) {
      for (const { places, sources } of layers) {
        const moved = sources.map((i) => stickers[i]);
        for (let i = 0; i < places.length; i++) stickers[places[i]] = moved[i];
      }
    }
  }
  return stickers.join("");
}

/**
 * Throws unless the moves, whole and stage by stage, take the cube to the goal. An even cube may
 * end held any way.
 * @param {JobSolution} solution
 * @param {string} cube
 * @param {string | null} [goal]
 */
export function verifySolution({ moves, stages }, cube, goal) {
  const width = Math.sqrt(cube.length / 6);
  const ends = new Set([after(cube, moves)]);
  if (width % 2 === 0 && !ends.has("")) {
    for (const end of ends) ends.add(after(end, `${width}Rw`)).add(after(end, `${width}Uw`));
  }
  const joined = stages.flatMap((stage) => stage.moves || []).join(" ");
  if (!ends.has(goal ?? solvedLike(cube)) || joined !== moves) throw wrong(moves);
}

/**
 * Throws unless the moves make the stickers.
 * @param {JobScramble} scramble
 */
export function verifyScramble({ moves, facelets }) {
  if (after(solvedLike(facelets), moves) !== facelets) throw wrong(moves);
}
