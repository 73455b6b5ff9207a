// Cubes whose optimal lengths are published.

import { readFileSync } from "node:fs";

/** The rows of a table in tests/data, as lists of cells. */
export function rows(file) {
  const text = readFileSync(new URL(`../data/${file}`, import.meta.url), "utf8");
  const lines = text.trim().split("\n").slice(1);
  return lines.map((line) => line.split("\t"));
}

/** Moves that no fewer can undo, since any part of an optimal solution is optimal. */
export function optimalScramble(length, row = 0) {
  return rows("optimal.tsv")[row][3].split(" ").slice(0, length).join(" ");
}
