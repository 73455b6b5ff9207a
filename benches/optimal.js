// The optimal method through the public `prepare` and `solve`. `--only=PART,PART` picks parts:
//
//   tables     each table's build time, and its worker's memory
//   published  the ten published cubes and the example, beside cubeopt-wasm if it is given
//   workers    two workers against one
//   random     random cubes, with the time and nodes of each depth; `--cubes=N` says how many
//   superflip  only when asked for
//
// With `--quick`, cubes are cut to 15 moves.

import { applyMoves, prepare, scramble, solve } from "../dist/quarterturn.js";
import { startCubeopt } from "./lib/cubeopt.js";
import { clocked, printTable } from "./lib/measure.js";
import { publishedCubes } from "./lib/published.js";

const solved = await applyMoves("");
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
const millions = (nodes) => `${(nodes / 1e6).toFixed(1)} M`;
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Solves a cube, checks the answer on the stickers, and notes when each depth began. */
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
  const { moves, optimal, length: found } = run.result;
  const isRight = optimal && found === (length ?? found);
  if (!isRight || (await applyMoves(moves, cube)) !== solved) throw new Error(`Wrong for ${cube}`);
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
  const [cube] = await publishedCubes(quick ? 15 : 16);
  const before = process.memoryUsage.rss();
  const rows = [
    ["tableMB", "Table", "Build", "Processor", "Memory added", `A cube of ${cube.length}`],
  ];
  for (const tableMB of quick ? [32, 256] : [32, 256, 1024]) {
    const { result, ms, cpuMs } = await clocked(() => prepare({ tableMB }));
    const proof = await prove(cube, { tableMB });
    const memory = `${((process.memoryUsage.rss() - before) / 1e6).toFixed(0)} MB`;
    rows.push([
      tableMB,
      `${result.tableMB} MB`,
      seconds(ms),
      seconds(cpuMs),
      memory,
      millions(proof.nodes),
    ]);
  }
  printTable(rows);
}

async function published({ quick, peers }) {
  const [example, ...ten] = (await publishedCubes(quick ? 15 : 20)).slice(0, 11);
  const times = (run) => (run ? [seconds(run.ms), seconds(run.cpuMs)] : ["", ""]);
  const ratio = (peer, ours, key) => (peer ? `${(peer[key] / ours[key]).toFixed(1)}×` : "");
  const rows = [
    ["", "Length", "Nodes", "Ours", "Processor", "Peer", "Processor", "Faster", "By processor"],
  ];
  const add = (name, length, ours, peer) => {
    const nodes = ours.nodes ? millions(ours.nodes) : "";
    const ratios = ["ms", "cpuMs"].map((key) => ratio(peer, ours, key));
    rows.push([name, length, nodes, ...times(ours), ...times(peer), ...ratios]);
    console.error(rows.at(-1).join("  "));
  };

  // A smaller table first, so that the build is timed whichever part ran before.
  await prepare({ tableMB: 32 });
  const built = await clocked(() => prepare({ tableMB: 256 }));
  const peerBuilt = peers.cubeopt && (await clocked(() => startCubeopt(peers.cubeopt)));
  add("Building the table", "", built, peerBuilt);

  // The two take turns, so that both meet the same machine.
  const runs = { ours: [], peer: [] };
  for (const cube of ten) {
    const ours = await prove(cube);
    const peer = peerBuilt && (await clocked(() => peerBuilt.result(cube.setup)));
    if (peer && peer.result.length !== cube.length)
      throw new Error(`The peer differs on ${cube.name}`);
    add(cube.name, cube.length, ours, peer);
    runs.ours.push(ours);
    runs.peer.push(peer);
  }
  const total = (all) =>
    all[0] &&
    Object.fromEntries(
      ["ms", "cpuMs", "nodes"].map((key) => [key, sum(all.map((run) => run[key]))]),
    );
  add("The ten", "", total(runs.ours), total(runs.peer));
  add(example.name, example.length, await prove(example));
  printTable(rows);
}

async function workers({ quick }) {
  // This cube's 18 moves are found early, so the work is the same for both: all of depth 17.
  const cube = (await publishedCubes(quick ? 16 : 20))[3];
  await prepare({ workers: 2 });
  const two = await prove(cube, { workers: 2 });
  const one = await prove(cube, { workers: 1 });
  const row = (count, { ms, cpuMs, nodes }) => [
    count,
    seconds(ms),
    seconds(cpuMs),
    millions(nodes),
    `${(one.ms / ms).toFixed(2)}×`,
  ];
  printTable([["Workers", "Time", "Processor", "Nodes", "Faster"], row(1, one), row(2, two)]);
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
  await prepare({ tableMB: 1024 });
  const cube = (await publishedCubes()).find(({ name }) => name === "superflip");
  printDepths(await prove(cube, { tableMB: 1024 }));
}

export default async function ({ peers, quick, args }) {
  const flag = (name) => args.find((arg) => arg.startsWith(`--${name}=`))?.split("=")[1];
  const parts = { tables, published, workers, random, superflip };
  for (const name of (flag("only") ?? "tables,published,workers,random").split(",")) {
    if (!Object.hasOwn(parts, name))
      throw new Error(`--only takes ${Object.keys(parts).join(", ")}`);
    await parts[name]({ peers, quick, flag });
  }
}
