// The short method through the public `solve`, beside min2phase.js, or else npm `cubing`.

import { applyMoves } from "../dist/quarterturn.js";
import { freshSolver } from "./lib/fresh-solver.js";
import {
  coldStart,
  mean,
  median,
  percentile,
  printTable,
  times as ratio,
  timed,
} from "./lib/measure.js";
import { publishedCubes } from "./lib/published.js";
import { importBuild, randomCubes, solvers } from "./lib/short-solvers.js";

const IMPROVE_MS = 100;

async function checkedLength(moves, { facelets }) {
  if ((await applyMoves(moves, facelets)) !== (await applyMoves(""))) {
    throw new Error(`${moves} does not solve ${facelets}`);
  }
  return moves.split(" ").length;
}

/** The solvers take turns, `size` cubes each, so that a noisy machine troubles them alike. */
async function race(rivals, cubes, attempt, size = 1) {
  const results = rivals.map(() => ({ times: [], lengths: [] }));
  for (let first = 0; first < cubes.length; first += size) {
    const batch = cubes.slice(first, first + size);
    for (const [i, rival] of rivals.entries()) {
      const answers = [];
      for (const cube of batch) answers.push(await timed(() => attempt(rival, cube)));
      for (const [at, { result, ms }] of answers.entries()) {
        results[i].times.push(ms);
        results[i].lengths.push(await checkedLength(result, batch[at]));
      }
    }
  }
  return results;
}

/** Each in a new process, from before the import until the first answer. */
async function coldStarts(names, folder, cubes) {
  const times = names.map(() => []);
  for (const cube of cubes) {
    for (const [i, name] of names.entries()) {
      const { ms, moves } = coldStart(name, folder, cube);
      await checkedLength(moves, cube);
      times[i].push(ms);
    }
  }
  return times;
}

/** What the tables cost, and what a solver does before it has filled the large ones. */
async function tables(cubes) {
  const megabytes = (solver) => `${(solver.memory.buffer.byteLength / 1e6).toFixed(1)} MB`;
  const milliseconds = (value) => `${value.toFixed(1)} ms`;
  const [builds, firsts, lengths] = [[], [], []];
  let solver;
  for (const cube of cubes) {
    solver = await freshSolver();
    builds.push((await timed(async () => solver.solve(await applyMoves(""), 0))).ms);
    const { result, ms } = await timed(() => solver.solve(cube.facelets, 0));
    await checkedLength(result, cube);
    firsts.push(ms);
    const other = await freshSolver();
    lengths.push(await checkedLength(await other.solve(cube.facelets, IMPROVE_MS), cube));
  }
  solver = await freshSolver();
  await solver.solve(cubes[0].facelets, 0);
  const smallMemory = megabytes(solver);
  const whileFilling = [];
  for (const { facelets } of cubes.slice(1, 31)) {
    whileFilling.push((await timed(() => solver.solve(facelets, 0))).ms);
  }
  for (const { facelets } of cubes.slice(0, 10)) await solver.solve(facelets, IMPROVE_MS);
  return [
    ["Building the small tables, median", milliseconds(median(builds))],
    [`A new solver's first answer after that, mean of ${cubes.length}`, milliseconds(mean(firsts))],
    [`A new solver's mean length after ${IMPROVE_MS} ms`, mean(lengths).toFixed(2)],
    ["Its next 30 answers, in all", milliseconds(30 * mean(whileFilling))],
    ["The slowest of them", milliseconds(Math.max(...whileFilling))],
    ["Wasm memory at the first answer", smallMemory],
    ["Wasm memory with every table", megabytes(solver)],
  ];
}

/** Each on a new worker, and then again, when that has filled its large tables. */
async function hardCubes(beside) {
  const rows = [["In 20 moves", "This build", ...(beside ? ["Beside", "Faster by"] : [])]];
  for (const { name, cube } of (await publishedCubes()).filter(({ length }) => length === 20)) {
    const runs = [];
    for (const dist of beside ? ["dist", beside] : ["dist"]) {
      const { solve } = await importBuild(dist, name);
      const time = async () => {
        const { result, ms } = await timed(() => solve(cube, { method: "short" }));
        await checkedLength(result.moves, { facelets: cube });
        await solve(cube, { method: "short", maxLength: 30, timeMs: 1000 });
        return ms;
      };
      await solve(await applyMoves(""), { method: "short" });
      runs.push([await time(), await time()]);
    }
    for (const [i, when] of ["new worker", "again"].entries()) {
      const [ours, theirs] = runs.map((run) => run[i]);
      const cells = [ours, theirs ?? []].flat().map((ms) => `${(ms / 1000).toFixed(2)} s`);
      rows.push([`${name}, ${when}`, ...cells, ...(beside ? [ratio(theirs, ours)] : [])]);
    }
  }
  printTable(rows);
}

export default async function ({ peers, quick }) {
  const names = ["quarterturn", peers.min2phase ? "min2phase.js" : "cubing"];
  const rivals = await Promise.all(names.map((name) => solvers[name](peers.min2phase)));
  const cubes = await randomCubes(quick ? 100 : 1000);
  const first = (rival, cube) => rival.solve(cube);
  await race(rivals, cubes.slice(0, 20), first);

  const firsts = await race(rivals, cubes, first);
  const times = firsts.map((result) => result.times);
  const inBatches = (await race(rivals, cubes, first, 50)).map((result) => result.times);
  const improvers = rivals.filter((rival) => rival.improve);
  const improved = await race(improvers, cubes.slice(0, quick ? 30 : 300), (rival, cube) =>
    rival.improve(cube, IMPROVE_MS),
  );
  const cold = await coldStarts(names, peers.min2phase, cubes.slice(0, quick ? 5 : 21));

  const timeRow = (what, [our, their]) => [
    what,
    `${our.toFixed(2)} ms`,
    `${their.toFixed(2)} ms`,
    `${(their / our).toFixed(1)}×`,
  ];
  const meanRow = (what, results, of) => [
    what,
    ...names.map((_, i) => (results[i] ? mean(results[i][of]).toFixed(2) : "")),
    "",
  ];
  printTable([
    [`${cubes.length} random cubes`, ...names, "Faster by"],
    timeRow("First answer, mean", times.map(mean)),
    timeRow("Median", times.map(median)),
    timeRow(
      "99th percentile",
      times.map((each) => percentile(each, 0.99)),
    ),
    timeRow("Fifty cubes at a turn, mean", inBatches.map(mean)),
    timeRow("Fifty cubes at a turn, median", inBatches.map(median)),
    meanRow("Its mean length", firsts, "lengths"),
    timeRow("Cold start to the first answer, median", cold.map(median)),
    meanRow(
      `Mean length after ${IMPROVE_MS} ms, of ${improved[0].times.length}`,
      improved,
      "lengths",
    ),
    meanRow("Milliseconds really taken for that", improved, "times"),
  ]);
  if (!peers.min2phase)
    console.log("cubing has no limit on length: its answers may exceed 20 moves.\n");
  printTable([["quarterturn", ""], ...(await tables(cubes.slice(0, quick ? 31 : 100)))]);
  if (!quick) await hardCubes(peers.beside);
}
