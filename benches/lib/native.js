// The optimal solvers that are programs of their own: our command, and nissy-core's shell.

import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { timed } from "./measure.js";

/** Starts `quarterturn solve`, which keeps its table while it is fed one cube after another. */
export function startCommand(...flags) {
  execFileSync("cargo", ["build", "--quiet", "--release", "--package", "quarterturn-cli"]);
  const child = spawn(
    "target/release/quarterturn",
    ["solve", "--method=optimal", "--json", "--cache=false", ...flags],
    { stdio: ["pipe", "pipe", "inherit"] },
  );
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async solve(cube) {
      child.stdin.write(`${cube}\n`);
      return JSON.parse((await answers.next()).value);
    },
    stop: () => child.stdin.end(),
  };
}

/** nissy-core's scrambles, whose cubes need exactly `length` moves. */
export function nissyScrambles(folder, length) {
  const file = `${folder}/benchmarks/scrambles/scrambles-${length}.txt`;
  return readFileSync(file, "utf8").trim().split("\n");
}

/** Times its 239 MB solver on one thread, less the time to load the table. Nothing, if that is not built. */
export function nissyTimer(folder) {
  if (!existsSync(`${folder}/tables/h48h3`)) return undefined;
  const flags = ["solve_scramble", "-solver", "h48h3", "-t", "1", "-n", "1", "-M", "20", "-moves"];
  const run = (scramble) =>
    timed(() => execFileSync("./run", [...flags, scramble], { cwd: folder, stdio: "pipe" }));
  return async (scramble) => {
    const { result, ms } = await run(scramble);
    return {
      result: { length: `${result}`.trim().split(" ").length },
      ms: ms - (await run("R")).ms,
    };
  };
}
