// Finds a shortest algorithm for each case through the public module.

import { writeFileSync } from "node:fs";
import { algorithms, applyMoves, search } from "../../dist/quarterturn.js";

const U_TURNS = ["", "U", "U'", "U2"];
const BLOCKS_AND_CORNERS = "U?U???U?UR?RRRRRRRF?FF?FF?FD?DD?DD?DL?LLLLLLLB?BB?BB?B";

/** Each set's goals: more than one where a last turn of U is free and makes a difference. */
const GOALS = /** @type {const} */ ([
  ["f2l", ["f2l"]],
  ["oll", ["oll"]],
  // A turn of U after a PLL is one before it, seen from another side.
  ["pll", ["solved"]],
  ["cmll", await Promise.all(U_TURNS.map((turn) => applyMoves(turn, BLOCKS_AND_CORNERS)))],
]);

/**
 * In face turns, after any turn of U.
 * @param {string} facelets
 * @param {readonly string[]} goals
 */
async function shortest(facelets, goals) {
  let best = { solutions: [""], length: Infinity };
  for (const turn of U_TURNS) {
    const cube = await applyMoves(turn, facelets);
    for (const goal of goals) {
      const maxLength = Math.min(best.length - 1, 20);
      best = await search(cube, { goal, maxLength, tableMB: 32 }).catch((error) => {
        if (error.code !== "no-solution") throw error;
        return best;
      });
    }
  }
  return best.solutions[0];
}

let text = "# Written by scripts/solve-cases\tcase\tshortest in face turns, with free U turns\n";
for (const [set, goals] of GOALS) {
  for (const { name, facelets } of await algorithms.cases(set)) {
    const row = [set, name, await shortest(facelets, goals)].join("\t");
    console.log(row);
    text += `${row}\n`;
  }
}
writeFileSync("src/cases/data/shortest.tsv", text);
