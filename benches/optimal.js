// The optimal method through the public `prepare` and `solve`, and natively through the command.
// `--only=PART,PART` picks parts:
//
//   tables     each table's build time, and its worker's memory
//   sets       nissy-core's cubes of each of `--lengths=16,17`, beside whichever peers are given
//   workers    two workers against one, and two native threads against one
//   random     random cubes, with the time and nodes of each depth; `--cubes=N` says how many
//   superflip  natively, on one thread and on all
//
// With `--quick`, cubes are cut to 15 moves.

import { availableParallelism } from "node:os";
import { applyMoves, prepare, scramble, solve } from "../dist/quarterturn.js";
import { startCubeopt } from "./lib/cubeopt.js";
import { clocked, printTable, timed, times } from "./lib/measure.js";
import { nissyScrambles, nissyTimer, startCommand } from "./lib/native.js";
import { publishedCubes } from "./lib/published.js";

const solved = await applyMoves("");
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
const millions = (nodes) => `${(nodes / 1e6).toFixed(1)} M`;
const sum = (values) => values.reduce((total, value) => total + value, 0);
const memory = (since) => `${((process.memoryUsage.rss() - since) / 1e6).toFixed(0)} MB`;

/** Checks an answer on the stickers. */
async function check({ cube, length }, { moves, optimal, length: found }) {
  const isRight = optimal && found === (length ?? found);
  if (!isRight || (await applyMoves(moves, cube)) !== solved) throw new Error(`Wrong for ${cube}`);
}

async function proveNatively(command, asked) {
  const run = await timed(() => command.solve(asked.cube));
  await check(asked, run.result);
  return run;
}

/** Solves a cube, and notes when each depth began. */
async function prove({ cube, length }, options) {
  const marks = [];
  let nodes = 0;
  const onProgress = (progress) => {
    if (progress.phase !== "search") return;
    nodes = progress.nodes;
    if (progress.depth === marks.at(-1)?.depth) return;
    marks.push({ depth: progress.depth, nodes, at: performance.now() });
  };
  const run = await clocked(() => solve(cube, { method: "optimal", onProgress, ...options }));
  marks.push({ nodes, at: performance.now() });
  await check({ cube, length }, run.result);
  return { ...run, nodes, marks };
}

function printDepths({ result, ms, cpuMs, nodes, marks }) {
  const row = (name, count, time) => [
    name,
    seconds(time),
    millions(count),
    millions((count / time) * 1000),
  ];
  const depths = marks.slice(1).map((end, i) => {
    const start = marks[i];
    return row(start.depth, end.nodes - start.nodes, end.at - start.at);
  });
  console.log(`${result.moves} (${result.length} moves, ${seconds(cpuMs)} of processor time)\n`);
  const searched = depths.filter(
    (_, i) => marks[i].depth >= 14 && marks[i + 1].nodes > marks[i].nodes,
  );
  printTable([["Depth", "Time", "Nodes", "A second"], ...searched, row("All", nodes, ms)]);
}

async function tables({ quick }) {
  const cubes = (await publishedCubes(quick ? 15 : 16)).slice(0, 11);
  const before = process.memoryUsage.rss();
  const rows = [["Table", "Build", "Memory added", `Eleven cubes of ${cubes[0].length}`, "Nodes"]];
  for (const tableMB of quick ? [32, 256] : [32, 256, 1024]) {
    const { result, ms } = await timed(() => prepare({ tableMB }));
    const runs = [];
    for (const cube of cubes) runs.push(await prove(cube, { tableMB }));
    const [time, nodes] = ["ms", "nodes"].map((key) => sum(runs.map((run) => run[key])));
    rows.push([
      `${result.tableMB} MB`,
      seconds(ms),
      memory(before),
      seconds(time),
      millions(nodes),
    ]);
  }
  printTable(rows);
}

/** Without nissy-core's, the published cubes cut short. */
async function cubesOf(length, { quick, peers }) {
  if (quick || !peers.nissy) return (await publishedCubes(quick ? 15 : length)).slice(0, 11);
  const read = async (setup) => ({ setup, length, cube: await applyMoves(setup) });
  return Promise.all(nissyScrambles(peers.nissy, length).map(read));
}

async function sets({ quick, peers, flag }) {
  const command = startCommand("--threads=1");
  const built = {};
  // A smaller table first, so that the build is timed whichever part ran before.
  await prepare({ tableMB: 32 });
  built.wasm = (await timed(() => prepare({ tableMB: 256 }))).ms;
  const cubeopt = peers.cubeopt && (await timed(() => startCubeopt(peers.cubeopt)));
  built["cubeopt-wasm"] = cubeopt?.ms;
  const nissy = peers.nissy && nissyTimer(peers.nissy);
  const solvers = Object.entries({
    wasm: prove,
    native: (cube) => proveNatively(command, cube),
    "cubeopt-wasm": cubeopt && (({ setup }) => timed(() => cubeopt.result(setup))),
    "nissy-core": nissy && (({ setup }) => nissy(setup)),
  }).filter(([, solver]) => solver);
  // The command builds its table when a cube first needs it.
  await proveNatively(command, (await publishedCubes(17))[0]);

  const ratios = [
    ["wasm", "cubeopt-wasm"],
    ["native", "wasm"],
    ["native", "nissy-core"],
  ];
  const row = (name, ms) => [
    name,
    ...solvers.map(([solver]) => (ms[solver] ? seconds(ms[solver]) : "")),
    ...ratios.map(([ours, theirs]) => (ms[ours] && ms[theirs] ? times(ms[theirs], ms[ours]) : "")),
  ];
  const heading = [
    "",
    ...solvers.map(([name]) => name),
    ...ratios.map((it) => it.join(" beside ")),
  ];
  const rows = [heading, row("Building the table", built)];
  for (const length of (flag("lengths") ?? "16,17").split(",").map(Number)) {
    const [cubes, totals] = [await cubesOf(length, { quick, peers }), {}];
    // They take turns, so that all meet the same machine.
    for (const cube of cubes) {
      for (const [name, solver] of solvers) {
        const { result, ms } = await solver(cube);
        if (result.length !== cube.length) throw new Error(`${name} differs on ${cube.setup}`);
        totals[name] = (totals[name] ?? 0) + ms;
      }
    }
    rows.push(row(`${cubes.length} cubes of ${cubes[0].length} moves`, totals));
    console.error(rows.at(-1).join("  "));
  }
  command.stop();
  printTable(rows);
}

async function workers({ quick }) {
  // These cubes' 18 moves are found early, so the work is the same for both: all of depth 17.
  const cubes = (await publishedCubes(quick ? 15 : 20)).slice(1, 4);
  const all = async (solver) => {
    let total = 0;
    for (const cube of cubes) total += (await solver(cube)).ms;
    return total;
  };
  const rows = [["Workers", "Build", "Three cubes", "Faster", "Memory added", "Native", "Faster"]];
  const totals = [];
  for (const workers of [1, 2]) {
    await prepare({ tableMB: 32 });
    const before = process.memoryUsage.rss();
    const build = await timed(() => prepare({ workers }));
    const warmUp = (await publishedCubes(17))[0];
    await prove(warmUp, { workers });
    const [wasm, added] = [await all((cube) => prove(cube, { workers })), memory(before)];
    const command = startCommand(`--threads=${workers}`);
    await proveNatively(command, warmUp);
    const native = await all((cube) => proveNatively(command, cube));
    command.stop();
    totals.push({ wasm, native });
    const faster = [times(totals[0].wasm, wasm, 2), times(totals[0].native, native, 2)];
    rows.push([
      workers,
      seconds(build.ms),
      seconds(wasm),
      faster[0],
      added,
      seconds(native),
      faster[1],
    ]);
  }
  printTable(rows);
}

async function random({ quick, flag }) {
  await prepare();
  const runs = [];
  for (let seed = 0; seed < Number(flag("cubes") ?? 3); seed++) {
    const { moves } = await scramble({ seed });
    const cube = await applyMoves(
      moves
        .split(" ")
        .slice(0, quick ? 15 : undefined)
        .join(" "),
    );
    console.log(cube);
    runs.push(await prove({ cube }));
    printDepths(runs.at(-1));
  }
  const [ms, nodes] = ["ms", "nodes"].map((key) => sum(runs.map((run) => run[key])));
  const meanLength = (sum(runs.map((run) => run.result.length)) / runs.length).toFixed(2);
  printTable([
    ["Cubes", "Time", "Nodes", "Mean length"],
    [runs.length, seconds(ms), millions(nodes), meanLength],
  ]);
}

async function superflip() {
  const cube = (await publishedCubes()).find(({ name }) => name === "superflip");
  const rows = [["Threads", "The superflip's 20, with the 240 MB table's build"]];
  for (const threads of new Set([1, availableParallelism()])) {
    const command = startCommand(`--threads=${threads}`);
    rows.push([threads, seconds((await proveNatively(command, cube)).ms)]);
    command.stop();
  }
  printTable(rows);
}

export default async function ({ peers, quick, args }) {
  const flag = (name) => args.find((arg) => arg.startsWith(`--${name}=`))?.split("=")[1];
  const parts = { tables, sets, workers, random, superflip };
  for (const name of (flag("only") ?? "tables,sets,workers,random").split(",")) {
    if (!Object.hasOwn(parts, name))
      throw new Error(`--only takes ${Object.keys(parts).join(", ")}`);
    await parts[name]({ peers, quick, flag });
  }
}
