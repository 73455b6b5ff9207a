// The search for any goal, through the public module, beside or18/RubiksSolverDemo and twips.

import { execFileSync } from "node:child_process";
import { alg, applyMoves, search } from "../dist/quarterturn.js";
import { rowsOf } from "../tests/support/data.js";
import { mean, median, ms, printTable, timed, times } from "./lib/measure.js";
import { randomCubes } from "./lib/short-solvers.js";
import { startTwips } from "./lib/twips.js";
import { solvers, XCROSS } from "./lib/xcross.js";

/**
 * The solvers take each case in turn. Every answer must reach the goal, and all be as short.
 * @returns The mean length, and each solver's mean time.
 */
async function race(rivals, cases, isGoal) {
  const lengths = [];
  const spent = rivals.map(() => []);
  for (const cube of cases) {
    const counts = new Set();
    for (const [at, solve] of rivals.entries()) {
      const { result, ms } = await timed(() => solve(cube));
      if (!isGoal(await applyMoves(result, cube.facelets))) throw new Error(`Wrong: ${result}`);
      counts.add((await alg.count(result)).stm);
      spent[at].push(ms);
    }
    if (counts.size > 1) throw new Error(`The lengths differ for ${cube.moves}`);
    lengths.push(...counts);
  }
  return { length: mean(lengths).toFixed(2), means: spent.map(mean) };
}

async function xcross(cubes, folder) {
  const names = folder ? ["ours", "or18"] : ["ours"];
  const firstCall = (name) => {
    const run = (cube) => ["benches/lib/xcross.js", JSON.stringify({ name, folder, cube })];
    return median(cubes.slice(0, 5).map((cube) => Number(execFileSync("node", run(cube)))));
  };
  const firsts = names.map(firstCall);
  const rivals = await Promise.all(names.map((name) => solvers[name](folder)));
  for (const solve of rivals) await solve(cubes[0]);
  const goal = new RegExp(XCROSS.replaceAll("?", "."));
  const { length, means } = await race(rivals, cubes.slice(1), (cube) => goal.test(cube));
  const row = (name, [ours, theirs]) => [
    name,
    ms(ours),
    ...(folder ? [ms(theirs), times(theirs, ours)] : []),
  ];
  printTable([
    [`Xcross in one slot: ${length} moves`, "Ours", ...(folder ? ["or18", "Ratio"] : [])],
    row("First call, with loading", firsts),
    row(`Mean of the next ${cubes.length - 1}`, means),
  ]);
}

/** Different cases of the last layer: those that two of these sequences make, with U turns. */
async function casesOf(sequences, count) {
  const cases = new Map();
  for (const turn of ["U", "U2", "U'", ""]) {
    for (const first of sequences) {
      for (const second of sequences) {
        const moves = `${first} ${turn} ${second}`.replace(/ +/g, " ");
        cases.set(await applyMoves(moves), moves);
      }
    }
  }
  cases.delete(await applyMoves(""));
  return [...cases].slice(0, count).map(([facelets, moves]) => ({ facelets, moves }));
}

/** The PLL cases of up to this length in R, U and F. None is longer than 15. */
function pllCases(longest) {
  const rows = rowsOf("pll.tsv").filter((row) => Number(row[5]) <= longest);
  return Promise.all(rows.map(async ([, moves]) => ({ moves, facelets: await applyMoves(moves) })));
}

async function lastLayer(quick) {
  const count = quick ? 6 : 24;
  const sunes = ["R U R' U R U2 R'", "R' U' R U' R' U2 R", "R U2 R2 U' R2 U' R2 U2 R"];
  const edges = ["M2 U M U2 M' U M2", "M' U M U2 M' U M", "M2 U M2 U2 M2 U M2"];
  const sets = {
    "R U": await casesOf([...sunes, "R U' R U R U R U' R' U' R2"], count),
    "M U": await casesOf([...edges, "M' U M' U M' U2 M U M U M U2"], count),
    "R U F": await pllCases(quick ? 12 : 15),
  };
  const peers = [await startTwips(false), await startTwips(true)];
  const isSolved = (cube) => /^((.)\2{8}){6}$/.test(cube);
  const rows = [];
  for (const [moves, cases] of Object.entries(sets)) {
    const ours = async ({ facelets }) =>
      (await search(facelets, { moves, metric: "stm" })).solutions[0];
    const rivals = [ours, ...peers.map((peer) => (cube) => peer(cube.moves, moves))];
    // Each loads its code, but builds no table that the cases could use.
    for (const peer of peers) await peer("U", "U");
    const {
      length,
      means: [time, ...theirs],
    } = await race(rivals, cases, isSolved);
    rows.push([
      moves,
      cases.length,
      length,
      ms(time),
      ...theirs.flatMap((it) => [ms(it), times(it, time)]),
    ]);
  }
  printTable([
    ["Moves", "Cases", "Length", "Ours", "twips", "Ratio", "twips, with no worker", "Ratio"],
    ...rows,
  ]);
}

async function namedGoals(cubes) {
  const counts = {
    cross: 200,
    eo: 200,
    eoline: 200,
    eocross: 200,
    "2x2x2": 200,
    "first-block": 200,
    xcross: 200,
    dr: 50,
    xxcross: 20,
    f2l: 3,
  };
  const rows = [];
  for (const [goal, count] of Object.entries(counts)) {
    const runs = [];
    for (const { facelets } of cubes.slice(0, Math.ceil((count * cubes.length) / 1000))) {
      runs.push(await timed(() => search(facelets, { goal })));
    }
    const length = mean(runs.map(({ result }) => result.length)).toFixed(2);
    rows.push([goal, runs.length, length, ms(runs[0].ms), ms(mean(runs.map((run) => run.ms)))]);
  }
  printTable([["Goal", "Cubes", "Length", "First", "Mean, with the first"], ...rows]);
}

export default async function ({ peers, quick }) {
  const cubes = await randomCubes(quick ? 200 : 1000);
  await xcross(cubes, peers.or18);
  await lastLayer(quick);
  await namedGoals(cubes);
}
