import assert from "node:assert/strict";
import { test } from "node:test";
import { applyMoves, scramble, solve } from "../../dist/quarterturn.js";
import { MIXED, SOLVED } from "../support/cubes.js";
import { rowsOf } from "../support/data.js";

const method = "short";

async function solved(cube, options) {
  const solution = await solve(cube, { method, ...options });
  assert.equal(await applyMoves(solution.moves, cube), options?.goal ?? (await applyMoves("")));
  return solution;
}

// This is first, so that it begins without them.
test("the large tables change no answer", async () => {
  const seeds = Array.from({ length: 10 }, (_, seed) => seed);
  const scrambles = () => Promise.all(seeds.map((seed) => scramble({ seed })));
  const before = await scrambles();
  await solved(MIXED, { maxLength: 18 });
  await assert.rejects(solve(MIXED, { method, maxLength: 13 }), { code: "no-solution" });
  assert.deepEqual(await scrambles(), before);
});

test("every published cube takes at most 20 moves, the hardest known included", async () => {
  for (const [name, cube] of rowsOf("optimal.tsv")) {
    const { length, moves, stages } = await solved(cube);
    assert.ok(length <= 20, name);
    assert.deepEqual(stages, [{ name: "solution", moves }]);
  }
});

test("a near cube gets a shortest solution, and says so", async () => {
  for (const [moves, length] of [
    ["", 0],
    ["R", 1],
    ["R U R' U' R U R' U' R U R' U' R U R' U' R U R' U'", 4],
    ["R U2 F' L D B2 R' U", 8],
  ]) {
    const solution = await solved(await applyMoves(moves));
    assert.deepEqual([solution.length, solution.optimal], [length, true]);
  }
  assert.equal((await solved(MIXED)).optimal, false);
});

test("maxLength is kept to, and no-solution is a proof", async () => {
  assert.equal((await solved(MIXED, { maxLength: 18 })).length, 18);
  assert.ok((await solved(MIXED, { maxLength: 1e9 })).length <= 24);
  for (const maxLength of [0, 5, 12]) {
    await assert.rejects(solve(MIXED, { method, maxLength }), { code: "no-solution" });
  }
});

test("a search with no end in sight reports progress and can be aborted", async () => {
  const controller = new AbortController();
  const onProgress = ({ phase, nodes }) => controller.abort({ phase, searched: nodes > 0 });
  const call = solve(MIXED, { method, maxLength: 17, signal: controller.signal, onProgress });
  assert.deepEqual(await call.catch((reason) => reason), { phase: "search", searched: true });
  await solved(MIXED);
});

test("given time, each report is shorter than the last", async () => {
  const controller = new AbortController();
  const reports = [];
  const onProgress = ({ best }) => {
    if (best) reports.push(best);
    if (best?.length === 18) controller.abort();
  };
  const options = { method, maxLength: 24, timeMs: 1e9, signal: controller.signal, onProgress };
  await assert.rejects(solve(MIXED, options), { name: "AbortError" });
  assert.ok(reports.length > 1);
  for (const [i, { moves, length }] of reports.entries()) {
    assert.ok(i === 0 || length < reports[i - 1].length);
    assert.equal(await applyMoves(moves, MIXED), SOLVED);
  }
});

test("a proof ends the search before its time is up", async () => {
  const { length, optimal } = await solved(await applyMoves("R U F2 L' D B R2 U' F L2 D' B'"), {
    timeMs: 1e9,
  });
  assert.deepEqual([length, optimal], [12, true]);
});

test("it reaches a goal", async () => {
  await solved(MIXED, { goal: await applyMoves("U2 D2 R2 L2 F2 B2") });
});

test("bad limits are refused by name", async () => {
  for (const [name, value] of [
    ["maxLength", -1],
    ["maxLength", 19.5],
    ["maxLength", "20"],
    ["timeMs", -1],
    ["timeMs", Number.NaN],
  ]) {
    const message = new RegExp(name);
    await assert.rejects(solve(MIXED, { method, [name]: value }), { code: "bad-option", message });
  }
});

test("a 2x2x2 is solved optimally in U, R and F, whatever the method and however it is held", async () => {
  const { moves, facelets } = await scramble({ size: 2, seed: 1 });
  const goal = (await scramble({ size: 2, seed: 2 })).facelets;
  for (const method of ["staged", "short", "optimal"]) {
    const { length, optimal } = await solve(facelets, { method });
    assert.deepEqual([length, optimal], [moves.split(" ").length, true]);
  }
  assert.equal(await applyMoves((await solve(facelets, { goal })).moves, facelets), goal);
  const held = await applyMoves("x y D", facelets);
  const solution = await solve(held);
  assert.match(solution.moves, /^[URF2' ]+$/);
  assert.match(await applyMoves(solution.moves, held), /^(?:(.)\1{3}){6}$/);
});

test("a 2x2x2 keeps to maxLength, and with the optimal method to any faces", async () => {
  const { facelets } = await scramble({ size: 2, seed: 1 });
  const { length } = await solve(facelets);
  for (const options of [{}, { method }, { method: "optimal", faces: "RUF" }]) {
    assert.equal((await solve(facelets, { ...options, maxLength: length })).length, length);
    const refusal = { code: "no-solution", message: /maxLength/ };
    await assert.rejects(solve(facelets, { ...options, maxLength: length - 1 }), refusal);
  }
  const inFaces = (faces, cube = facelets) => solve(cube, { method: "optimal", faces });
  for (const faces of ["DLB", "RLU", "UDFB"]) {
    const { moves } = await inFaces(faces);
    assert.match(moves, new RegExp(`^[${faces}2' ]+$`));
    assert.match(await applyMoves(moves, facelets), /^(?:(.)\1{3}){6}$/);
  }
  const turned = await applyMoves("R", "UUUURRRRFFFFDDDDLLLLBBBB");
  assert.equal((await inFaces("L", turned)).moves, "L'");
  await assert.rejects(inFaces("RU"), { code: "no-solution", message: /only UR/ });
  await assert.rejects(inFaces("RX"), { code: "bad-option", message: /faces/ });
  assert.equal((await solve(facelets, { method, faces: "RU" })).length, length);
});
