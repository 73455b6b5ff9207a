import { readFileSync } from "node:fs";
import { applyMoves } from "../../dist/quarterturn.js";

/** The published cubes. Any part of an optimal solution is optimal, so they can be cut shorter. */
export async function publishedCubes(longest = 20) {
  const undo = (move) => (move.length === 1 ? `${move}'` : move.replace("'", ""));
  const text = readFileSync(new URL("../../tests/data/optimal.tsv", import.meta.url), "utf8");
  const read = async ([name, , , solution]) => {
    const moves = solution.split(" ").slice(0, longest).reverse().map(undo);
    const setup = moves.join(" ");
    return { name, setup, length: moves.length, cube: await applyMoves(setup) };
  };
  const rows = text.trim().split("\n").slice(1);
  return Promise.all(rows.map((row) => read(row.split("\t"))));
}
