import assert from "node:assert/strict";
import { test } from "node:test";
import { applyMoves, check, scramble, solve } from "../../dist/quarterturn.js";
import { MIXED, SOLVED } from "../support/cubes.js";

test("the staged method is the default, and gives seven stages", async () => {
  const { moves, length, optimal, stages, order } = await solve(MIXED);
  assert.equal(await applyMoves(moves, MIXED), SOLVED);
  assert.deepEqual([length, optimal, order], [moves.split(" ").length, false, "URFDLB"]);
  assert.equal(stages.length, 7);
  assert.equal(stages.flatMap((stage) => stage.moves || []).join(" "), moves);
});

test("a solved cube gets no moves", async () => {
  const { moves, length, optimal } = await solve(SOLVED);
  assert.deepEqual([moves, length, optimal], ["", 0, true]);
});

test("a cube is solved as it is held, in its own symbols", async () => {
  const colors = MIXED.replace(/./g, (face) => "wrgyob"["URFDLB".indexOf(face)]);
  const held = await applyMoves("x y", colors);
  const after = await applyMoves((await solve(held)).moves, held);
  assert.match(after, /^(?:(.)\1{8}){6}$/);
});

test("plain letters may still be in another order, or held another way", async () => {
  const faces = MIXED.match(/.{9}/g);
  const reordered = [..."ULFRBD"].map((face) => faces["URFDLB".indexOf(face)]).join("");
  const { moves, order } = await solve(reordered);
  assert.deepEqual([order, await applyMoves(moves, MIXED)], ["ULFRBD", SOLVED]);
  assert.equal((await solve(await applyMoves("x y"))).length, 0);
});

test("a solution reaches the goal", async () => {
  const goal = await applyMoves("M2 E2 S2");
  assert.equal(await applyMoves((await solve(MIXED, { goal })).moves, MIXED), goal);
});

test("a seed fixes the scramble, and without one they differ", async () => {
  const first = await scramble({ seed: -5 });
  assert.deepEqual(await scramble({ seed: -5 }), first);
  assert.equal(await applyMoves(first.moves), first.facelets);
  assert.notDeepEqual(await scramble({ seed: 2 ** 32 - 5 }), first);
  assert.notDeepEqual(await scramble(), await scramble());
});

test("wrong input is refused with its code, and the next call works", async () => {
  const twisted = `${SOLVED.slice(0, 8)}RF${SOLVED.slice(10, 20)}U${SOLVED.slice(21)}`;
  const refusals = [
    [() => solve(twisted), { code: "invalid-cube", message: /twisted/ }],
    [() => solve(MIXED, { goal: twisted }), { code: "invalid-cube", message: /goal/ }],
    [() => solve(), { code: "invalid-cube" }],
    [() => check(54), { code: "invalid-cube" }],
    [() => applyMoves("R Q"), { code: "bad-notation", position: 2 }],
    [() => applyMoves(["R"]), { code: "bad-notation", position: 0 }],
    [() => applyMoves("((((R U)999)999)999)"), { code: "too-large" }],
    [() => solve(MIXED, "short"), { code: "bad-option" }],
    [() => solve(MIXED, { method: "best" }), { code: "bad-option", message: /method/ }],
    [() => solve(MIXED, { macros: () => false }), { code: "bad-option", message: /macros/ }],
    [() => solve(MIXED, { order: 6 }), { code: "bad-option", message: /order/ }],
    [() => solve(MIXED, { signal: true }), { code: "bad-option", message: /signal/ }],
    [() => solve(MIXED, { onProgress: 1 }), { code: "bad-option", message: /onProgress/ }],
    [() => scramble({ seed: 0.5 }), { code: "bad-option", message: /seed/ }],
    [() => scramble({ size: 41 }), { code: "bad-option", message: /size/ }],
  ];
  for (const [call, expected] of refusals)
    await assert.rejects(call, { name: "Error", ...expected });
  assert.equal((await solve(SOLVED)).length, 0);
});

test("an abort rejects with its reason, before or during the search", async () => {
  await assert.rejects(solve(MIXED, { signal: AbortSignal.abort("early") }), /^early$/);
  const stop = new AbortController();
  const options = { macros: false, signal: stop.signal, onProgress: () => stop.abort("late") };
  await assert.rejects(solve(MIXED, options), /^late$/);
  assert.equal(await applyMoves((await solve(MIXED)).moves, MIXED), SOLVED);
});

test("what a progress callback throws ends its call", async () => {
  const onProgress = () => assert.fail("from the callback");
  await assert.rejects(solve(MIXED, { macros: false, onProgress }), /from the callback/);
});

test("calls made together each get their own answer, the quick ones first", async () => {
  const cubes = await Promise.all(["R U", "F2 L", "B' D"].map((moves) => applyMoves(moves)));
  const slow = solve(MIXED, { macros: false });
  const solutions = await Promise.race([slow, Promise.all(cubes.map((cube) => solve(cube)))]);
  for (const [i, cube] of cubes.entries())
    assert.equal(await applyMoves(solutions[i].moves, cube), SOLVED);
  assert.equal(await applyMoves((await slow).moves, MIXED), SOLVED);
});
