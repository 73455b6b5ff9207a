// Workers that answer wrongly or die. Their reports are changed before the module reads them.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { applyMoves, prepare, scramble, solve } from "../../dist/quarterturn.js";
import { MIXED, SOLVED } from "../support/cubes.js";
import { dist, runModule } from "../support/folders.js";

let sabotage;
process.on("worker", (worker) =>
  worker.prependListener("message", (report) => sabotage?.(report, worker)),
);
afterEach(() => {
  sabotage = undefined;
});

const wrong = { code: "solver-failed", message: /moves that are wrong/ };
const optimal = { method: "optimal", tableMB: 32 };

/** Changes the moves of a solution or a scramble, and its stages to agree. */
function spoil(answer, change = (moves) => `${moves} U`) {
  if (!answer?.moves) return;
  answer.moves = change(answer.moves);
  if (answer.stages) answer.stages = [{ name: "solution", moves: answer.moves }];
}

/** As on a page that is not isolated, where a table is copied. */
function lendNothing(report) {
  const isTablesId = report.answer > 0 && report.answer < 1;
  if (isTablesId) report.answer = undefined;
}

test("no wrong solution or scramble is given, and the next call works", async () => {
  const near = await applyMoves("R U F2 D'");
  const { facelets: pocket } = await scramble({ size: 2, seed: 1 });
  const calls = [
    () => solve(MIXED),
    () => solve(MIXED, { method: "short", goal: near }),
    () => solve(near, optimal),
    () => solve(pocket),
    () => solve(pocket, { ...optimal, faces: "DLB" }),
    () => scramble({ seed: 1 }),
    () => scramble({ seed: 1, size: 2 }),
  ];
  const changes = [undefined, (moves) => `${moves} Q`, (moves) => `R L' ${moves}`, () => ""];
  for (const call of calls) {
    for (const change of changes) {
      sabotage = ({ answer }) => spoil(answer, change);
      await assert.rejects(call, wrong, `${call} after ${change}`);
    }
    sabotage = undefined;
    assert.ok((await call()).moves);
  }
});

test("nor stages that differ from the moves, nor a wrong best so far", async () => {
  sabotage = ({ answer }) => answer?.stages.reverse();
  await assert.rejects(solve(MIXED), wrong);

  sabotage = ({ progress }) => spoil(progress?.best);
  const onProgress = ({ best }) => assert.equal(best, undefined);
  for (const options of [{ method: "short", timeMs: 1e9 }, optimal]) {
    await assert.rejects(solve(MIXED, { ...options, onProgress }), wrong);
  }
});

test("what prepare's callback throws ends the call, in any phase and whatever its code", async () => {
  sabotage = lendNothing;
  for (const phase of ["tables", "copying"]) {
    const thrown = Object.assign(new Error("from the callback"), { code: "out-of-memory" });
    const notices = [];
    const onProgress = (progress) => {
      if (progress.notice) notices.push(progress.notice);
      else if (progress.phase === phase) throw thrown;
    };
    const options = { tableMB: phase === "tables" ? 256 : 32, workers: 2, onProgress };
    await assert.rejects(prepare(options), (error) => error === thrown);
    assert.deepEqual(notices, []);
  }
});

test("a lead that is ended while it builds or copies is not said to lack memory", async () => {
  for (const [options, isTime] of [
    [{ tableMB: 256 }, ({ progress }) => progress],
    [{ tableMB: 32, workers: 3 }, ({ answer }) => answer instanceof Uint8Array],
  ]) {
    sabotage = (report, worker) => {
      lendNothing(report);
      if (isTime(report)) worker.terminate();
    };
    await assert.rejects(prepare(options), { code: "solver-failed", message: /was ended/ });
  }
  sabotage = undefined;
  assert.equal(await applyMoves((await solve(MIXED)).moves, MIXED), SOLVED);
});

test("a search that does run out of memory says so", async () => {
  const source = `
    import { solve } from "./quarterturn.js";
    await solve("${MIXED}", { macros: false }).catch((error) => console.log(error.code));`;
  assert.equal(await runModule(dist, source, "--wasm-max-mem-pages=40"), "out-of-memory");
});
