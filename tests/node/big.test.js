// Solving and scrambling from the 4x4x4 up, with npm `cubing` to say that a cube is solved.

import assert from "node:assert/strict";
import { test } from "node:test";
import { puzzles } from "cubing/puzzles";
import { applyMoves, scramble, solve } from "../../dist/quarterturn.js";

const HOLDS = ["", "x", "x2", "x'", "z", "z'"].flatMap((up) =>
  ["", "y", "y2", "y'"].map((about) => `${up} ${about}`.trim()),
);

const isSolved = (facelets) => facelets.match(/(.)\1*/g).length === 6;

test("a 4x4x4's scramble is its seed's, and its solution solves it in cubing too", async () => {
  const solved = (await puzzles["4x4x4"].kpuzzle()).defaultPattern();
  const { moves, facelets } = await scramble({ size: 4, seed: 1 });
  assert.equal(await applyMoves(moves, null, { size: 4 }), facelets);
  const colors = facelets.replace(/./g, (face) => "wrgyob"["URFDLB".indexOf(face)]);
  const solution = await solve(colors, { method: "short" });
  const end = solved.applyAlg(`${moves} ${solution.moves}`);
  assert.ok(HOLDS.some((hold) => solved.applyAlg(hold).isIdentical(end)));
  assert.deepEqual(
    solution.stages.map(({ name }) => name),
    ["first-centers", "other-centers", "reduction", "finish"],
  );
  assert.equal((await scramble({ size: 4, seed: 1 })).moves, moves);
});

test("there is an answer before any table, and an abort leaves the worker usable", async () => {
  const { facelets } = await scramble({ size: 7, seed: 1 });
  const stop = new AbortController();
  let first;
  const onProgress = ({ best, phase }) => {
    first ??= best;
    if (phase === "tables") stop.abort("enough");
  };
  await assert.rejects(solve(facelets, { signal: stop.signal, onProgress }), /enough/);
  assert.ok(isSolved(await applyMoves(first.moves, facelets)));
  const near = await solve(await applyMoves("3Rw U 3Fw'", null, { size: 7 }));
  assert.deepEqual([near.moves, near.optimal], ["3Fw U' 3Rw'", true]);
});

test("a goal keeps an even cube's colours, wherever its corners are", async () => {
  const { facelets } = await scramble({ size: 4, seed: 2 });
  const goal = await applyMoves("L D Bw", facelets);
  const { moves, length } = await solve(facelets, { goal });
  const ends = await Promise.all(HOLDS.map((hold) => applyMoves(`${moves} ${hold}`, facelets)));
  assert.deepEqual([length, ends.includes(goal)], [3, true]);
});

test("a cube too wide for any table is solved, with its progress", async () => {
  const { facelets, moves } = await scramble({ size: 22, seed: 1 });
  const phases = new Set();
  const solution = await solve(facelets, { onProgress: ({ phase }) => phases.add(phase) });
  assert.ok(isSolved(await applyMoves(solution.moves, facelets)));
  assert.deepEqual([moves.split(" ").length, [...phases]], [400, ["search"]]);
});

test("what a big cube cannot be asked is refused plainly", async () => {
  const { facelets } = await scramble({ size: 5, seed: 1 });
  for (const method of ["optimal", "beginner", "cfop"]) {
    await assert.rejects(solve(facelets, { method }), { code: "bad-option", message: /4x4x4/ });
  }
  for (const options of [{ size: 4 }, { metric: "stm" }, { goal: await applyMoves("R") }]) {
    await assert.rejects(solve(facelets, options), { code: "bad-option" });
  }
  await assert.rejects(solve(`${facelets.slice(1)}${facelets[0]}`), { code: "invalid-cube" });
  await assert.rejects(scramble({ size: 41 }), { code: "bad-option", message: /2 to 40/ });
  await assert.rejects(scramble({ size: 4, set: "pll" }), { code: "bad-option" });
});
