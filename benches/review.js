// `review`, on the project's own solutions, and on people's solves as their authors split them.
// With --differences it prints each solve that it reads otherwise.

import { alg, review, solve } from "../dist/quarterturn.js";
import { mean, ms, printTable, timed } from "./lib/measure.js";
import { readReconstructions } from "./lib/reconstructions.js";
import { randomCubes } from "./lib/short-solvers.js";

const share = (part, whole) => `${part} of ${whole}, ${((100 * part) / whole).toFixed(1)}%`;
const outline = (stages) => stages.map(({ name, moves }) => `${name}: ${moves}`).join(" | ");

async function ownSolutions(count) {
  const cubes = await randomCubes(count);
  const rows = [["Solved by", "Its method", "And its stages", "Mean time", "Longest"]];
  for (const method of ["cfop", "roux", "zz", "beginner", "short"]) {
    // No person solves as the last does, so it should get no method.
    const expected = method === "short" ? null : method;
    const runs = [];
    for (const { facelets, moves } of cubes) {
      const solution = await solve(facelets, { method, timeMs: expected ? undefined : 0 });
      const { result, ms } = await timed(() => review(moves, solution.moves));
      if (!result.solved) throw new Error(`Not solved: ${moves}, then ${solution.moves}`);
      const hasMethod = result.method === expected;
      runs.push({ ms, hasMethod, hasStages: outline(result.stages) === outline(solution.stages) });
    }
    const having = (what) => share(runs.filter((run) => run[what]).length, count);
    const spent = runs.map((run) => run.ms);
    rows.push([
      method,
      having("hasMethod"),
      expected ? having("hasStages") : "",
      ms(mean(spent)),
      ms(Math.max(...spent)),
    ]);
  }
  printTable(rows);
}

/** After how many turns each part ends, but for the solve's start and end. Rotations are no turns. */
async function boundaries(parts) {
  const ends = [0];
  for (const moves of parts) ends.push(ends.at(-1) + (await alg.count(moves)).stm);
  return [...new Set(ends)].filter((end) => end > 0 && end < ends.at(-1));
}

async function compared({ name, scramble, solution }, isLoud) {
  const found = await review(scramble, solution).catch((error) => console.log(`${name}: ${error}`));
  if (!found) return {};
  // Brackets may span lines, and none of these repeats its moves.
  const lines = solution.split("\n").map((line) => line.replace(/\/\/.*|[()]/g, " "));
  const theirs = await boundaries(lines);
  const ours = await boundaries(found.stages.map(({ moves }) => moves));
  const shared = ours.filter((end) => theirs.includes(end)).length;
  const isZz = found.method === "zz";
  const isAtLines = isZz && shared === ours.length;
  const isSame = isAtLines && shared === theirs.length;
  if (isLoud && !isSame) console.log(`${name}\n${solution}\n${outline(found.stages)}\n`);
  const counts = { shared, ours: ours.length, theirs: theirs.length };
  return { isRead: true, isSolved: found.solved, isZz, isAtLines, isSame, ...counts };
}

async function reconstructions(folder, isLoud) {
  const all = [];
  for (const solve of readReconstructions(folder)) all.push(await compared(solve, isLoud));
  // No rule was made to fit every third solve.
  const groups = [all, all.filter((_, at) => at % 3 === 2)];
  const sum = (runs, what) => runs.reduce((total, run) => total + Number(run[what] ?? 0), 0);
  const row = (title, part, whole) => [
    title,
    ...groups.map((runs) => share(sum(runs, part), whole ? sum(runs, whole) : runs.length)),
  ];
  printTable([
    ["Reconstructions", "All", "Every third"],
    row("Read", "isRead"),
    row("Solve the cube", "isSolved"),
    row("Found to be ZZ", "isZz"),
    row("And each stage ends where a line does", "isAtLines"),
    row("And each line where a stage does", "isSame"),
    row("Stages' ends that are lines' ends", "shared", "ours"),
    row("Lines' ends that are stages' ends", "shared", "theirs"),
  ]);
}

export default async function ({ peers, quick, args }) {
  await ownSolutions(quick ? 30 : 500);
  if (peers.reconstructions) {
    await reconstructions(peers.reconstructions, args.includes("--differences"));
  }
}
