// CFOP, Roux and ZZ through the public module, beside csTimer's solvers of their first stages.

import { execFileSync } from "node:child_process";
import { alg, applyMoves } from "../dist/quarterturn.js";
import { mean, median, ms, percentile, printTable, timed, times } from "./lib/measure.js";
import { solvers } from "./lib/method-solvers.js";
import { randomCubes } from "./lib/short-solvers.js";

const SOLVED = /^((.)\2{8}){6}$/;
/** Stickers that have one colour have one group. The faces are U R F D L B. */
const TWO_LAYERS = /^.{9}...(.)\1{5}...(.)\2{5}(.)\3{8}...(.)\4{5}...(.)\5{5}$/;
const TWO_BLOCKS = /^.{9}...(.)\1{5}...(.).\2\2.\2(.).\3\3.\3\3.\3...(.)\4{5}...(.).\5\5.\5$/;

/** How far csTimer goes, and how many of our stages that is, after `hold`. */
const METHODS = {
  cfop: { goal: TWO_LAYERS, stages: 5 },
  roux: { goal: TWO_BLOCKS, stages: 2 },
  zz: { goal: TWO_LAYERS, stages: 3 },
};

const average = (numbers) => mean(numbers).toFixed(1);
const turns = async (moves) => (await alg.count(moves)).stm;

/** Times an answer, and checks it on the stickers. */
async function run(solve, cube, goal) {
  const { result, ms } = await timed(() => solve(cube));
  if (!goal.test(await applyMoves(result.moves, cube.facelets))) {
    throw new Error(`Wrong: ${cube.moves}, then ${result.moves}`);
  }
  const stages = await Promise.all((result.stages ?? []).slice(1).map((it) => turns(it.moves)));
  return { ms, length: await turns(result.moves), stages };
}

/** The rivals take each cube in turn. Each is a solver and its goal, and gets a list of runs. */
async function race(rivals, cubes) {
  const runs = rivals.map(() => []);
  for (const cube of cubes) {
    for (const [at, [solve, goal]] of rivals.entries()) runs[at].push(await run(solve, cube, goal));
  }
  return runs;
}

function firstCall(name, method, folder, cubes) {
  const args = (cube) => [
    "benches/lib/method-solvers.js",
    JSON.stringify({ name, method, folder, cube }),
  ];
  return median(cubes.map((cube) => Number(execFileSync("node", args(cube)))));
}

const all = (runs, what) => runs.map((it) => it[what]);

function summary(runs) {
  const spent = all(runs, "ms");
  return [average(all(runs, "length")), ms(mean(spent)), ms(percentile(spent, 0.95))];
}

function ownRow(title, runs) {
  const byStage = runs[0].stages.map((_, at) => average(runs.map(({ stages }) => stages[at])));
  return [title, runs.length, ...summary(runs), byStage.join(", ")];
}

export default async function ({ peers: { cstimer }, quick }) {
  const [warming, count, fewer, starts] = quick ? [20, 20, 5, 1] : [200, 500, 100, 5];
  const cubes = await randomCubes(count + warming);
  const warmUp = cubes.splice(count);
  const own = [["", "Cubes", "Moves", "Mean time", "95th percentile", "By stage"]];
  const firsts = [["First call, with loading", "Ours", ...(cstimer ? ["csTimer", "Ratio"] : [])]];
  const beside = [
    [
      "",
      "Our moves so far",
      "csTimer's moves",
      "Its mean time",
      "95th percentile",
      "Ratio to ours",
    ],
  ];
  for (const [method, { goal, stages }] of Object.entries(METHODS)) {
    const names = cstimer ? ["ours", "cstimer"] : ["ours"];
    const [first, theirFirst] = names.map((name) =>
      firstCall(name, method, cstimer, warmUp.slice(0, starts)),
    );
    firsts.push([
      method,
      ms(first),
      ...(cstimer ? [ms(theirFirst), times(theirFirst, first)] : []),
    ]);

    const solve = await solvers.ours(method);
    const rivals = [[solve, SOLVED]];
    if (cstimer) rivals.push([await solvers.cstimer(method, cstimer), goal]);
    await race(rivals, warmUp);
    const [ours, theirs] = await race(rivals, cubes);
    own.push(ownRow(method, ours));
    if (theirs) {
      const soFar = ours.map((it) => it.stages.slice(0, stages).reduce((sum, each) => sum + each));
      const ratio = times(mean(all(theirs, "ms")), mean(all(ours, "ms")));
      beside.push([method, average(soFar), ...summary(theirs), ratio]);
    }

    for (const [name, value] of Object.entries({ first: "any", timeMs: 100 })) {
      const varied = (cube) => solve(cube, { [name]: value });
      const [runs] = await race([[varied, SOLVED]], cubes.slice(0, fewer));
      own.push(ownRow(`${method}, ${name}: ${value}`, runs));
    }
  }
  printTable(own);
  printTable(firsts);
  if (cstimer) {
    console.log("csTimer stops before the last layer, and our time is for the whole solve.\n");
    printTable(beside);
  }
}
