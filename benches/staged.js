// The staged method through the public `solve`, on random cubes.

import { applyMoves, scramble, solve } from "../dist/quarterturn.js";
import { mean, median, printTable, timed } from "./lib/measure.js";

async function measure(count, macros) {
  const solved = await applyMoves("");
  const lengths = [];
  const times = [];
  const cubes = [];
  for (let seed = 0; seed < count; seed++) cubes.push((await scramble({ seed })).facelets);
  const memoryBefore = process.memoryUsage.rss();
  for (const cube of cubes) {
    const { result, ms } = await timed(() => solve(cube, { macros }));
    if ((await applyMoves(result.moves, cube)) !== solved) throw new Error(`Wrong for ${cube}`);
    lengths.push(result.length);
    times.push(ms);
  }
  return [
    macros ? "With macros" : "Quarter turns alone",
    count,
    mean(lengths).toFixed(1),
    Math.max(...lengths),
    `${median(times).toFixed(1)} ms`,
    `${Math.max(...times).toFixed(0)} ms`,
    `${((process.memoryUsage.rss() - memoryBefore) / 1e6).toFixed(0)} MB`,
  ];
}

export default async function ({ quick }) {
  printTable([
    ["Variant", "Cubes", "Mean length", "Longest", "Median time", "Slowest", "Memory added"],
    await measure(quick ? 100 : 1000, true),
    await measure(quick ? 5 : 50, false),
  ]);
}
