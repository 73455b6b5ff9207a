// Tries each answer on the stickers. Wasm SIMD was reported to give wrong results before iOS 17,
// and the compiler may use it anywhere in a module, so this shares no code or table with them.

/** @import { JobScramble, JobSolution } from "#boundary" */

import * as t from "#texts/module";
import { failure } from "./errors.js";

export const FACES = "URFDLB";

/**
 * The centre of a cube is the origin, and a sticker is two units wide.
 * @param {number} width
 * @param {number} face
 */
const pointOn = (width, face, right = 0, down = 0) =>
  [
    [right, width, down],
    [width, -down, -right],
    [right, -down, width],
    [right, -width, -down],
    [-width, -down, right],
    [-right, -down, -width],
  ][face];

/**
 * The middle of each sticker.
 * @param {number} width
 */
export function pointsOf(width) {
  const offset = (/** @type {number} */ steps) => 2 * (Math.floor(steps) % width) + 1 - width;
  return Array.from({ length: 6 * width ** 2 }, (_, i) =>
    pointOn(width, Math.floor(i / width ** 2), offset(i), offset(i / width)),
  );
}

/**
 * A point's height towards a face, and by Rodrigues' formula where a quarter turn brings it from.
 * @param {number} face
 * @param {number[]} point
 */
export function quarterBack(face, [x, y, z]) {
  const [a, b, c] = pointOn(1, face);
  const height = a * x + b * y + c * z;
  const source = [
    a * height + b * z - c * y,
    b * height + c * x - a * z,
    c * height + a * y - b * x,
  ];
  return { height, source };
}

/**
 * For each of the 18 turns, the sticker that comes to each place.
 * @param {number} width
 * @param {number} lowest The height above the centre from which stickers turn.
 */
export function turnsOf(width, lowest = width - 1) {
  const points = pointsOf(width);
  const names = points.map(String);

  /** @type {Map<string, number[]>} */
  const turns = new Map();
  for (const [face, letter] of [...FACES].entries()) {
    const quarter = points.map((point, i) => {
      const { height, source } = quarterBack(face, point);
      return height < lowest ? i : names.indexOf(String(source));
    });
    let sources = quarter;
    for (const suffix of ["", "2", "'"]) {
      turns.set(letter + suffix, sources);
      sources = sources.map((i) => quarter[i]);
    }
  }
  return turns;
}

/** @type {Map<string, number[]>[]} */
const turnsByWidth = [];

/**
 * The stickers after the moves, or none if one of those is not among the turns.
 * @param {string} cube
 * @param {string} moves
 * @param {Map<string, number[]>} [turns] The face turns, by default.
 */
export function after(cube, moves, turns) {
  const width = cube.length === 24 ? 2 : 3;
  turnsByWidth[width] ??= turnsOf(width);
  const sources = cube.split("").map((_, i) => i);
  // Each place is traced back, from the last move to the first.
  for (const move of moves.match(/\S+/g)?.reverse() ?? []) {
    const turn = (turns ?? turnsByWidth[width]).get(move);
    if (!turn) return "";
    for (let i = 0; i < sources.length; i++) sources[i] = turn[sources[i]];
  }
  return sources.map((i) => cube[i]).join("");
}

/** @param {string} cube */
export const solvedLike = (cube) => FACES.replace(/./g, (face) => face.repeat(cube.length / 6));

/** @param {string} moves */
export function wrong(moves) {
  return failure("solver-failed", t.wrongMoves(moves));
}

/**
 * Throws unless the moves, whole and stage by stage, take the cube to the goal.
 * @param {JobSolution} solution
 * @param {string} cube
 * @param {string} [goal]
 */
export function verifySolution({ moves, stages }, cube, goal = solvedLike(cube)) {
  const ends = new Set([after(cube, moves)]);
  // A 2x2x2 that has had D, L or B turned may end held any way.
  if (cube.length === 24 && /[DLB]/.test(moves)) {
    for (const end of ends) ends.add(after(end, "R L'")).add(after(end, "U D'"));
  }
  const joined = stages.flatMap((stage) => stage.moves || []).join(" ");
  if (!ends.has(goal) || joined !== moves) throw wrong(moves);
}

/**
 * Throws unless the moves make the stickers.
 * @param {JobScramble} scramble
 */
export function verifyScramble({ moves, facelets }) {
  if (after(solvedLike(facelets), moves) !== facelets) throw wrong(moves);
}
