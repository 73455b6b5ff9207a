// Tries a search's solutions on the stickers, as ../lib/verify.js does, with wide turns and slices.

/** @import { SearchAnswer } from "#boundary" */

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
