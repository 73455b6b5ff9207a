// Big cubes through the public `solve`, with the 4x4x4 beside npm `cstimer_module`.

import { readFileSync } from "node:fs";
import { applyMoves, scramble, solve } from "../dist/quarterturn.js";
import { bigSolvers } from "./lib/big-solvers.js";
import { freshSolver } from "./lib/fresh-solver.js";
import { coldStart, mean, median, ms, printTable, timed, times } from "./lib/measure.js";

/** How many cubes of each size. */
const COUNTS = { 4: 200, 5: 30, 6: 10, 7: 10, 10: 6, 17: 4, 24: 2, 32: 2, 40: 2 };

const lengthOf = (moves) => moves.split(" ").length;
const seconds = (time) => `${(time / 1000).toPrecision(2)} s`;

/** One scramble leaves the centres of a wide cube in patches, so ten are made in a row. */
async function randomCube(size, number) {
  const seeds = Array.from({ length: size === 4 ? 1 : 10 }, (_, at) => 10 * number + at);
  const scrambles = await Promise.all(seeds.map((seed) => scramble({ size, seed })));
  return applyMoves(scrambles.map(({ moves }) => moves).join(" "), null, { size });
}

async function solved(cube, options) {
  const { result, ms } = await timed(() => solve(cube, options));
  const faces = (await applyMoves(result.moves, cube)).match(/(.)\1*/g);
  if (faces.length !== 6) throw new Error(`${result.moves} does not solve ${cube}`);
  return { length: result.length, ms };
}

async function summary(cubes, options) {
  const answers = [];
  for (const cube of cubes) answers.push(await solved(cube, options));
  const [lengths, spans] = ["length", "ms"].map((field) => answers.map((it) => it[field]));
  const length = [mean(lengths).toFixed(1), Math.max(...lengths)];
  const time = [seconds(mean(spans)), seconds(Math.max(...spans))];
  return [cubes.length, ...length, ...time, ms(mean(spans) / mean(lengths))];
}

const HEADING = ["Cubes", "Mean length", "Longest", "Mean time", "Slowest", "A move"];

/** A first solve on a new instance, and the memory that it has after it. */
async function firstSolve(cube) {
  const solver = await freshSolver("big", "big.solve");
  const { ms } = await timed(() => solver.solve(cube, 0));
  return [seconds(ms), megabytes(solver)];
}

const megabytes = (solver) => `${Math.round(solver.memory.buffer.byteLength / 1e6)} MB`;

async function sizes(chosen, quick) {
  const rows = [];
  for (const size of chosen) {
    const count = Math.ceil((COUNTS[size] ?? 2) / (quick ? 5 : 1));
    const cubes = [];
    for (let number = 0; number <= count; number++) cubes.push(await randomCube(size, number));
    const warmUp = cubes.pop();
    await solved(warmUp);
    rows.push([size, ...(await summary(cubes)), ...(await firstSolve(warmUp))]);
  }
  printTable([["n", ...HEADING, "First solve", "Memory"], ...rows]);
}

/** One worker that has had every table, and time to widen each beam as far as it goes. */
async function mostMemory() {
  const solver = await freshSolver("big", "big.solve");
  for (const size of [7, 6, 5, 4, 40]) await solver.solve(await randomCube(size, 0), 20_000);
  console.log(`Memory after 20 s each on the sizes 7, 6, 5, 4 and 40: ${megabytes(solver)}\n`);
}

/** The two take turns, and ours is given the cube that the peer drew. */
async function race(folder, count) {
  const [peer, theirs, ours] = [bigSolvers.cstimer_module(folder), [], []];
  const cubes = [];
  for (let round = 0; round < count + 5; round++) {
    const { result, ms } = await timed(peer.solve);
    cubes.push(await applyMoves(result, null, { size: 4 }));
    theirs.push({ length: lengthOf(result), ms });
    ours.push(await solved(cubes[round]));
  }
  const starts = { "quarterturn-big": [], cstimer_module: [] };
  for (const cube of cubes.slice(0, 5)) {
    for (const [name, spans] of Object.entries(starts)) {
      spans.push(coldStart(name, folder, cube).ms);
    }
  }
  const warm = (field) => [ours, theirs].map((all) => all.slice(5).map((it) => it[field]));
  const row = (name, [own, other]) => [name, ms(own), ms(other), times(other, own)];
  printTable([
    [`${count} 4x4x4s`, "Quarterturn", "cstimer_module", "Ratio"],
    ["Mean length", ...warm("length").map((lengths) => mean(lengths).toFixed(2)), ""],
    row("Mean time", warm("ms").map(mean)),
    row("Median time", warm("ms").map(median)),
    row("From a new process to its first answer", Object.values(starts).map(median)),
  ]);
  const longer = await summary(cubes.slice(0, count / 4), { timeMs: 1000 });
  printTable([
    ["timeMs", ...HEADING],
    [1000, ...longer],
  ]);
}

async function publishedCubes(folder) {
  const all = JSON.parse(readFileSync(`${folder}/utils/test-cubes.json`, "utf8"));
  const rows = [];
  for (const [name, cubes] of Object.entries(all)) {
    if (cubes[0].length > 54) rows.push([name, ...(await summary(cubes))]);
  }
  printTable([["Published cubes", ...HEADING], ...rows]);
}

/** `--sizes=4,5` measures only those, and `--sizes=` none. */
export default async function run({ peers, quick, args }) {
  const given = args.find((arg) => arg.startsWith("--sizes="));
  const chosen = given ? (given.match(/\d+/g) ?? []) : Object.keys(COUNTS);
  if (chosen.length > 0) await sizes(chosen.map(Number), quick);
  if (!given && !quick) await mostMemory();
  if (peers.tpr) await race(peers.tpr, quick ? 20 : 200);
  if (peers.nxnxn) await publishedCubes(peers.nxnxn);
}
