import assert from "node:assert/strict";
import { test } from "node:test";
import { applyMoves, deleteTables, prepare, savedTables, solve } from "../../dist/quarterturn.js";
import { MIXED, SOLVED } from "../support/cubes.js";
import { dist, runModule } from "../support/folders.js";
import { optimalScramble, rows } from "../support/optimal.js";

const small = { method: "optimal", tableMB: 32 };

/** Every worker that is running, oldest first. */
const workers = new Set();
process.on("worker", (worker) => {
  workers.add(worker);
  worker.on("exit", () => workers.delete(worker));
});

async function assertShortest(cube, length, options) {
  const solution = await solve(cube, { ...small, ...options });
  assert.deepEqual([solution.length, solution.optimal], [length, true]);
  assert.equal(await applyMoves(solution.moves, cube), options?.goal ?? SOLVED);
  return solution;
}

/** Searches a cube that is far too deep to finish, until `isEnough` says so of a report. */
async function searchUntil(isEnough, options) {
  const stop = new AbortController();
  const reports = [];
  const onProgress = (progress) => {
    reports.push(progress);
    if (isEnough(progress)) stop.abort("enough");
  };
  const solving = solve(MIXED, { ...small, ...options, signal: stop.signal, onProgress });
  await assert.rejects(solving, (reason) => reason === "enough");
  return reports;
}

test("a stopped build goes on, and ends in the table that fits", async () => {
  const stop = new AbortController();
  const onProgress = ({ fraction }) => fraction > 0.2 && stop.abort();
  await assert.rejects(prepare({ tableMB: 100, signal: stop.signal, onProgress }), {
    name: "AbortError",
  });
  const fractions = [];
  const table = await prepare({ tableMB: 100, onProgress: (p) => fractions.push(p.fraction) });
  assert.deepEqual(table, { tableMB: 32 });
  assert.ok(fractions.every((fraction) => fraction > 0.2 && fraction <= 1));
});

test("each PLL case has its published lengths, in all faces and in RUF", async () => {
  for (const [, setup, , , length, lengthRUF] of rows("pll.tsv")) {
    const cube = await applyMoves(setup);
    await assertShortest(cube, Number(length));
    const { moves } = await assertShortest(cube, Number(lengthRUF), { faces: "RUF" });
    assert.doesNotMatch(moves, /[DLB]/);
  }
});

test("parts of the published solutions are optimal, on one worker and on three", async () => {
  for (let row = 0; row < 11; row++) {
    const cube = await applyMoves(optimalScramble(14, row));
    await assertShortest(cube, 14, { workers: row < 5 ? 1 : 3 });
  }
});

test("a goal is reached in the fewest moves", async () => {
  await assertShortest(MIXED, 13, { goal: await applyMoves(optimalScramble(13), MIXED) });
  await assertShortest(MIXED, 0, { goal: MIXED });
});

test("impossible faces and wrong options are refused", async () => {
  await assert.rejects(solve(MIXED, { ...small, faces: "RUF" }), { code: "no-solution" });
  for (const option of [{ tableMB: 8 }, { tableMB: "256" }, { workers: 1.5 }, { cache: 1 }]) {
    const refusal = { code: "bad-option", message: new RegExp(Object.keys(option)[0]) };
    await assert.rejects(solve(MIXED, { ...small, ...option }), refusal);
    await assert.rejects(prepare(option), refusal);
  }
  await assert.rejects(solve(MIXED, { ...small, faces: ["R"] }), { code: "bad-option" });
});

test("there is an answer from the first report, the bound only rises, and a search resumes", async () => {
  const reports = await searchUntil(({ depth, fraction }) => depth === 16 && fraction > 0);
  for (const [i, { best, depth, nodes }] of reports.entries()) {
    assert.equal(best.optimal, false);
    assert.ok(i === 0 || (depth >= reports[i - 1].depth && nodes >= reports[i - 1].nodes));
  }
  const last = reports.at(-1);
  assert.equal(await applyMoves(last.best.moves, MIXED), SOLVED);
  assert.ok(last.best.length <= 20 && last.rate > 0 && last.remainingMs > 0);

  const [resumed] = await searchUntil(() => true);
  assert.ok(resumed.depth === 16 && resumed.fraction >= last.fraction);
});

test("a quick proof overtakes a long one", async () => {
  let isDone = false;
  const long = searchUntil(() => isDone, { workers: 2 });
  await assertShortest(await applyMoves(optimalScramble(13)), 13, { workers: 2 });
  isDone = true;
  await long;
});

test("a quick proof does not wait for another call's large table, and a second wish for it is told", async () => {
  const source = `
    import { applyMoves, prepare, solve } from "./quarterturn.js";
    const stop = new AbortController();
    const firstPhase = () => new Promise((resolve) => {
      const onProgress = ({ phase }) => resolve(phase);
      prepare({ signal: stop.signal, onProgress }).then(() => console.log("built"), () => {});
    });
    console.log(await firstPhase(), await firstPhase());
    console.log((await solve(await applyMoves("R U F' R2"), { method: "optimal", faces: "RUF" })).length);
    stop.abort();`;
  assert.equal(await runModule(dist, source), "tables waiting\n4");
});

test("workers build one table together, copy none of it, and free it when they end", async () => {
  const source = `
    import { applyMoves, prepare, solve } from "./quarterturn.js";
    const [builders, searchers] = [new Set(), new Set()];
    let chunks = 0;
    process.on("worker", (worker) => worker.on("message", ({ progress, answer }) => {
      if (progress?.phase === "tables" && progress.fraction > 0) builders.add(worker);
      if (answer?.sizes) searchers.add(worker);
      chunks += answer instanceof Uint8Array;
    }));
    await prepare({ workers: 3 });
    const cube = await applyMoves("${optimalScramble(17)}");
    const { length } = await solve(cube, { method: "optimal", workers: 3 });
    const tables = () => Math.floor(process.memoryUsage.rss() / 240e6);
    console.log(length, builders.size, searchers.size, chunks, tables());
    const ended = [...builders].map((worker) => new Promise((resolve) => worker.on("exit", resolve)));
    await Promise.all([prepare({ tableMB: 32 }), ...ended]);
    console.log(tables());`;
  assert.equal(await runModule(dist, source), "17 3 2 0 1\n0");
});

test("the proof survives a helper that dies with shares in hand", async () => {
  await prepare({ tableMB: 32, workers: 1 });
  await prepare({ tableMB: 32, workers: 2 });
  const helper = [...workers].at(-1);
  helper.on("message", ({ answer }) => answer?.sizes && answer.nodes > 1e5 && helper.terminate());
  const notices = [];
  const onProgress = ({ notice }) => notice && notices.push(notice);
  await assertShortest(await applyMoves(optimalScramble(16, 2)), 16, { workers: 2, onProgress });
  assert.match(notices.join(), /A worker stopped/);
});

test("a lead that dies fails the call, and the next one works", async () => {
  const onProgress = () => {
    for (const worker of workers) worker.terminate();
  };
  await assert.rejects(solve(MIXED, { ...small, onProgress }), { code: "solver-failed" });
  await assertShortest(await applyMoves("R U F' R2"), 4, { faces: "RUF" });
});

test("where there is no storage, nothing is saved and nothing fails", async () => {
  await prepare({ tableMB: 32, cache: true });
  await deleteTables();
  assert.deepEqual(await savedTables(), []);
});

test("too little memory gives a smaller table, or else a clear failure", async () => {
  const source = `
    import { prepare } from "./quarterturn.js";
    const onProgress = ({ notice }) => notice && console.log(notice);
    console.log(await prepare({ onProgress }).then((table) => table.tableMB, (e) => e.code));`;
  const within = (megabytes) => runModule(dist, source, `--wasm-max-mem-pages=${megabytes * 16}`);
  assert.match(await within(96), /not enough memory for the 240 MB table.*\n32$/);
  assert.match(await within(24), /out-of-memory$/);
});
