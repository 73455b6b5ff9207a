// `review`, through the public module.

import assert from "node:assert/strict";
import { test } from "node:test";
import { alg, applyMoves, review, scramble, solve } from "../../dist/quarterturn.js";

const PASTED = `x2 y // inspection
D R' F D2' L B2 // not the cross, says this comment
U U2 U2 R U' R'
y (U L U' L') // second pair
R' U2 R U R' U' R
y U2 L' U L U L' U' L
R U R' U R U2 R3 // OLL
R U R' U' R' F R2 U' R' U' R U R' F'`;

const outline = (stages) => stages.map(({ name, moves }) => [name, moves]);

test("a pasted solve gets its stages, cases and a shorter way, whatever its comments say", async () => {
  const mixing = await alg.invert(PASTED);
  const { solved, method, stages } = await review(mixing, PASTED);
  assert.deepEqual([solved, method], [true, "cfop"]);
  assert.deepEqual(
    stages.map(({ name }) => name),
    ["hold", "cross", "pair-1", "pair-2", "pair-3", "pair-4", "oll", "pll"],
  );
  assert.deepEqual(stages[0], { name: "hold", moves: "x2 y" });
  const pair = { name: "pair-1", moves: "U U2 U2 R U' R'", case: "1", shorter: "U R U' R'" };
  assert.deepEqual(stages[2], pair);
  assert.deepEqual([stages[6].case, stages[7].case], ["27", "T"]);
  const joined = stages.map(({ moves }) => moves).join(" ");
  assert.equal(await applyMoves(joined), await applyMoves(PASTED));
});

test("each method's own solution is given back, and a computer's has no method", async () => {
  const { moves, facelets } = await scramble({ seed: 1 });
  for (const method of ["cfop", "roux", "zz", "beginner"]) {
    const solution = await solve(facelets, { method });
    const found = await review(moves, solution.moves);
    assert.deepEqual([found.method, outline(found.stages)], [method, outline(solution.stages)]);
  }
  const undone = await alg.invert(moves);
  const stages = [
    { name: "hold", moves: "" },
    { name: "rest", moves: undone },
  ];
  assert.deepEqual(await review(moves, undone), { solved: true, method: null, stages });
});

test("a solve that stops has the stages that it reached", async () => {
  const begun = `${PASTED.split("\n").slice(0, 3).join("\n")} F B`;
  const { solved, method, stages } = await review(await alg.invert(PASTED), begun);
  assert.deepEqual([solved, method, stages.length], [false, "cfop", 4]);
  assert.deepEqual(stages[3], { name: "rest", moves: "F B" });
});

test("no moves and very many are reviewed, and what is no move is refused", async () => {
  const nothing = { solved: true, method: null, stages: [{ name: "hold", moves: "" }] };
  assert.deepEqual(await review("", ""), nothing);
  const { solved, stages } = await review("R", "(R U R' U')25002 R'");
  assert.deepEqual([solved, stages.at(-1).name === "hold"], [true, false]);
  await assert.rejects(review("R U", "U' Q"), { code: "bad-notation" });
});
