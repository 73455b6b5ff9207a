// Tries the coach's answers on the stickers, as ../lib/verify.js does, with any kind of move.

/** @import { LessonAnswer, SearchAnswer } from "#boundary" */

import { after, turnsOf, wrong } from "../lib/verify.js";

/** @type {Map<string, number[]> | undefined} */
let allTurns;

function withInnerLayers() {
  const turns = turnsOf(3);
  for (const [name, wide] of turnsOf(3, 0)) {
    const [face, amount = ""] = name;
    turns.set(name.toLowerCase(), wide);
    // A slice moves what the wide turn that it follows does, and the face turn does not.
    const slice = { L: "M", D: "E", F: "S" }[face];
    const inner = wide.map((source, i) => (turns.get(name)?.[i] === i ? source : i));
    if (slice) turns.set(slice + amount, inner);
  }
  return turns;
}

/**
 * Throws unless each solution leaves the colours that the goal asks for.
 * @param {SearchAnswer} answer
 */
export function verifyAnswer({ solutions, cube, end }) {
  allTurns ??= withInnerLayers();
  const goal = new RegExp(`^(?:${end})$`);
  const turns = cube.length === 54 ? allTurns : undefined;
  const mistake = solutions.find((moves) => !goal.test(after(cube, moves, turns)));
  if (mistake !== undefined) throw wrong(mistake);
}

/** @type {Map<string, number[]>[]} */
const withRotations = [];

/** @param {number} width */
function turnsAndRotations(width) {
  const turns = width === 3 ? withInnerLayers() : turnsOf(width);
  for (const [[face, amount = ""], whole] of turnsOf(width, -width)) {
    const axis = { R: "x", U: "y", F: "z" }[face];
    if (axis) turns.set(axis + amount, whole);
  }
  return turns;
}

/**
 * Throws unless the moves, whole and step by step, leave each face one colour.
 * @param {LessonAnswer} answer
 */
export function verifyLesson({ cube, moves, stages }) {
  const width = cube.length === 24 ? 2 : 3;
  withRotations[width] ??= turnsAndRotations(width);
  const solved = new RegExp(`^(?:(.)\\1{${width ** 2 - 1}}){6}$`);
  const joined = stages.flatMap(({ steps }) => steps.map((step) => step.moves)).join(" ");
  if (!solved.test(after(cube, moves, withRotations[width])) || joined !== moves)
    throw wrong(moves);
}
