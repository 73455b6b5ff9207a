// The beginner's method, through the public module.

import assert from "node:assert/strict";
import { test } from "node:test";
import { alg, applyMoves, scramble, solve } from "../../dist/quarterturn.js";
import { MIXED, SOLVED } from "../support/cubes.js";

const STAGES = [
  "hold",
  "cross",
  "first-layer",
  "second-layer",
  "last-cross",
  "last-edges",
  "last-corners-placed",
  "last-corners-twisted",
];
const teach = (cube, options) => solve(cube, { method: "beginner", ...options });
const joined = (parts) => parts.flatMap(({ moves }) => moves || []).join(" ");

test("every stage is there, in steps, and the first colour ends underneath", async () => {
  const spellings = new Map();
  for (const [seed, first] of [..."URFDLBURFDLB"].entries()) {
    const size = seed < 6 ? 3 : 2;
    const { facelets } = await scramble({ seed, size });
    const { moves, length, optimal, stages, order } = await teach(facelets, { first });
    const end = await applyMoves(moves, facelets);
    assert.match(end, new RegExp(`^(?:(.)\\1{${size * size - 1}}){6}$`));
    assert.equal(end[3 * size * size], first);
    assert.deepEqual([length, optimal, order], [(await alg.count(moves)).stm, false, "URFDLB"]);
    assert.deepEqual([stages.map(({ name }) => name), joined(stages)], [STAGES, moves]);
    for (const stage of stages) {
      assert.equal(joined(stage.steps), stage.moves);
      for (const { moves, sequence } of stage.steps.filter((step) => "sequence" in step)) {
        assert.equal(spellings.get(sequence) ?? moves, moves);
        spellings.set(sequence, moves);
      }
    }
  }
  assert.equal(spellings.size, 8);
});

test("white is first by default, and any is no longer than each colour", async () => {
  assert.deepEqual(await teach(MIXED), await teach(MIXED, { first: "U" }));
  const each = await Promise.all([..."URFDLB"].map((first) => teach(MIXED, { first })));
  const { length } = await teach(MIXED, { first: "any" });
  assert.equal(length, Math.min(...each.map(({ length }) => length)));
});

test("the words use the cube's own colours, or else its symbols", async () => {
  const firstWords = async (symbols) => {
    const cube = [...MIXED].map((face) => symbols["URFDLB".indexOf(face)]).join(" ");
    return (await teach(cube)).stages[0].steps[0].text;
  };
  assert.match(
    await firstWords("yogwrb"),
    /^Find the yellow centre\..* The white centre is on top/,
  );
  assert.match(await firstWords("black red green yellow orange blue".split(" ")), /black centre/);
  assert.match(await firstWords("123456"), /^Find the “1” centre/);
});

test("a solved cube has eight empty stages", async () => {
  const { moves, length, optimal, stages } = await teach(SOLVED);
  assert.deepEqual([moves, length, optimal], ["", 0, true]);
  assert.deepEqual(
    stages,
    STAGES.map((name) => ({ name, moves: "", steps: [] })),
  );
});

test("what it cannot honour is refused by name", async () => {
  for (const options of [{ first: "white" }, { first: 1 }, { goal: MIXED }, { metric: "qtm" }]) {
    const message = new RegExp(`option ${Object.keys(options)[0]} `);
    await assert.rejects(teach(MIXED, options), { code: "bad-option", message });
  }
  await assert.rejects(solve(MIXED, { method: "novice" }), { message: /"beginner"/ });
  for (const cube of [`R${MIXED.slice(1)}`, "", null, "U".repeat(96)]) {
    await assert.rejects(teach(cube), (error) => error.problems.length > 0);
  }
  await assert.rejects(teach(MIXED, { signal: AbortSignal.abort("no") }), (why) => why === "no");
});
