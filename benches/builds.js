// The short and optimal solvers beside those of another build, whose dist/ is given as `--beside`.

import { execFileSync } from "node:child_process";
import { clocked, median, printTable } from "./lib/measure.js";
import { publishedCubes } from "./lib/published.js";
import { importBuild, randomCubes } from "./lib/short-solvers.js";

const BATCH = 50;

/** Gives each input to both builds, which take turns to go first. Their answers must agree. */
async function compare(what, builds, inputs, measure) {
  const runs = [[], []];
  for (const [round, input] of inputs.entries()) {
    for (const i of round % 2 ? [1, 0] : [0, 1]) runs[i].push(await measure(builds[i], input));
    const [ours, other] = runs.map((each) => each[round].result);
    if (ours !== other) throw new Error(`${what}: this build gives ${ours}, the other ${other}`);
  }
  const totals = (key) => runs.map((each) => each.reduce((sum, run) => sum + run[key], 0));
  const ratio = ([ours, other]) => (Number.isNaN(ours) ? "" : (ours / other).toFixed(3));
  return [
    what,
    inputs.length,
    ...totals("ms").map((ms) => `${(ms / 1000).toFixed(2)} s`),
    ratio(totals("ms")),
    ratio(totals("cpuMs")),
    median(runs[0].map((run, round) => run.ms / runs[1][round].ms)).toFixed(3),
  ];
}

function coldStart({ folder }, cube) {
  const request = JSON.stringify({ name: "build", folder, cube });
  const { ms, moves } = JSON.parse(execFileSync("node", ["benches/lib/cold-start.js", request]));
  return { ms, result: moves };
}

const solveAll = ({ solve }, cubes) =>
  clocked(async () => {
    const answers = [];
    for (const { facelets } of cubes)
      answers.push((await solve(facelets, { method: "short" })).moves);
    return answers.join();
  });

const buildTable = ({ prepare }, tableMB) =>
  clocked(async () => (await prepare({ tableMB })).tableMB);

const prove = ({ solve }, { cube }) =>
  clocked(async () => (await solve(cube, { method: "optimal" })).length);

export default async function ({ peers, quick }) {
  if (!peers.beside) return console.log("Skipped: give another build's dist/ as --beside.\n");
  const load = async (folder) => ({ folder, ...(await importBuild(folder)) });
  const builds = [await load("dist"), await load(peers.beside)];
  const cubes = await randomCubes(quick ? 1000 : 2000);
  const batches = cubes.flatMap((_, i) => (i % BATCH ? [] : [cubes.slice(i, i + BATCH)]));
  const published = (await publishedCubes(quick ? 16 : 17)).slice(1, 11);
  const thrice = (inputs) => [...inputs, ...inputs, ...inputs];
  // So that both have filled their largest tables.
  for (const build of builds) await solveAll(build, cubes.slice(0, 500));

  printTable([
    ["", "Rounds", "This build", "The other", "Ratio", "By processor", "Median of rounds"],
    await compare(`Short, ${BATCH} cubes`, builds, thrice(batches), solveAll),
    await compare("Short, cold start", builds, cubes.slice(0, 40), coldStart),
    await compare("Optimal, building a table", builds, thrice([32, 256]), buildTable),
    await compare("Optimal, a proof", builds, quick ? thrice(published) : published, prove),
  ]);
  console.log("A ratio above 1 means that this build is slower.\n");
}
