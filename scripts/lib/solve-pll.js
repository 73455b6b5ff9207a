// Finds each PLL case's three shortest solutions through the public module.

import { writeFileSync } from "node:fs";
import { applyMoves, pll, solve } from "../../dist/quarterturn.js";

/** @type {import("../../www/types.js").SolveOptions} */
const options = { method: "optimal", tableMB: 32 };
const rows = [["# Written by scripts/solve-pll", "shortest", "in R, U and F", "with free U turns"]];

for (const { name, facelets } of await pll.cases()) {
  const shortest = await solve(facelets, options);
  const inRUF = await solve(facelets, { ...options, faces: "RUF" });
  // A U turn after a solution is one before it, seen from another side. So these four cover all sixteen.
  let free = shortest;
  for (const turn of ["U", "U2", "U'"]) {
    const other = await solve(await applyMoves(turn, facelets), options);
    if (other.length < free.length) free = other;
  }
  rows.push([name, shortest.moves, inRUF.moves, free.moves]);
  console.log(name, shortest.length, inRUF.length, free.length);
}

writeFileSync(
  "src/solve/explore/pll/solutions.tsv",
  rows.map((row) => `${row.join("\t")}\n`).join(""),
);
