// The beginner's method: how long its solutions are, stage by stage.

import { alg, scramble, solve } from "../dist/quarterturn.js";
import { mean, median, printTable, timed } from "./lib/measure.js";

const average = (numbers) => mean(numbers).toFixed(1);

export default async function ({ quick }) {
  const rows = [["", "Mean moves", "Most", "Turns of the whole cube", "Median time", "By stage"]];
  for (const [size, first] of [
    [3, "U"],
    [3, "any"],
    [2, "U"],
  ]) {
    const runs = [];
    for (let seed = 0; seed < (quick ? 100 : 1000); seed++) {
      const { facelets } = await scramble({ seed, size });
      const { result, ms } = await timed(() => solve(facelets, { method: "beginner", first }));
      const counts = await Promise.all(result.stages.map(({ moves }) => alg.count(moves)));
      const turns = (await alg.count(result.moves)).etm - result.length;
      runs.push({ length: result.length, ms, counts, turns });
    }
    const all = (name) => runs.map((run) => run[name]);
    const stages = runs[0].counts.map((_, at) => average(runs.map(({ counts }) => counts[at].stm)));
    rows.push([
      `${size}x${size}x${size}, first: ${first}`,
      average(all("length")),
      Math.max(...all("length")),
      average(all("turns")),
      `${median(all("ms")).toFixed(1)} ms`,
      stages.slice(1).join(", "),
    ]);
  }
  printTable(rows);
}
