// CFOP, Roux, ZZ and the sets of cases, through the public module.

import assert from "node:assert/strict";
import { test } from "node:test";
import { alg, algorithms, applyMoves, scramble, solve } from "../../dist/quarterturn.js";
import { MIXED, SOLVED } from "../support/cubes.js";

const STAGES = {
  cfop: "hold cross pair-1 pair-2 pair-3 pair-4 oll pll",
  roux: "hold first-block second-block cmll lse",
  zz: "hold eoline left-block right-block ocll pll",
};
const SETS = { oll: "oll", ocll: "oll", pll: "pll", cmll: "cmll" };
const ONE_COLOUR_EACH = /^(?:(.)\1{8}){6}$/;
const joined = (parts) => parts.flatMap(({ moves }) => moves || []).join(" ");

test("each method gives its stages, in steps that name their cases and sequences", async () => {
  const spellings = new Map();
  for (const [method, names] of Object.entries(STAGES)) {
    for (const [seed, first] of [..."URFDLB"].entries()) {
      let { facelets: cube } = await scramble({ seed });
      const { moves, length, optimal, stages } = await solve(cube, { method, first });
      assert.deepEqual([length, optimal], [(await alg.count(moves)).stm, false]);
      assert.deepEqual([stages.map(({ name }) => name).join(" "), joined(stages)], [names, moves]);
      for (const stage of stages) {
        assert.equal(joined(stage.steps), stage.moves);
        for (const step of stage.steps) {
          assert.match(step.text, /^[A-Z].*\.$/);
          if (step.sequence) {
            const found = await algorithms.identify(SETS[stage.name], cube);
            assert.equal(found.name, step.case);
            assert.equal(spellings.get(step.sequence) ?? step.moves, step.moves);
            spellings.set(step.sequence, step.moves);
          }
          cube = await applyMoves(step.moves, cube);
        }
      }
      assert.match(cube, ONE_COLOUR_EACH);
      assert.equal(cube[31], first);
    }
  }
  assert.ok(spellings.size > 10);
});

test("time and a choice of colours never make a solve longer, and a long look can be stopped", async () => {
  const { length } = await solve(MIXED, { method: "cfop" });
  assert.ok((await solve(MIXED, { method: "cfop", timeMs: 100 })).length <= length);
  assert.ok((await solve(MIXED, { method: "cfop", first: "any" })).length <= length);
  const stop = new AbortController();
  const options = { method: "roux", timeMs: 1e9, signal: stop.signal };
  const stopped = solve(MIXED, { ...options, onProgress: () => stop.abort() });
  await assert.rejects(stopped, { name: "AbortError" });
  const { moves, optimal, stages } = await solve(SOLVED, { method: "zz", timeMs: 1e9 });
  assert.deepEqual([moves, optimal, stages.length], ["", true, 6]);
});

test("what a method cannot do is refused by name", async () => {
  for (const options of [{ metric: "htm" }, { goal: SOLVED }, { first: "X" }, { timeMs: -1 }]) {
    const message = new RegExp(Object.keys(options)[0]);
    await assert.rejects(solve(MIXED, { method: "roux", ...options }), {
      code: "bad-option",
      message,
    });
  }
  const { facelets } = await scramble({ size: 2, seed: 1 });
  await assert.rejects(solve(facelets, { method: "zz" }), { code: "bad-option", message: /2x2x2/ });
  await assert.rejects(solve(`R${MIXED.slice(1)}U`, { method: "cfop" }), { code: "invalid-cube" });
});

test("a case's scramble has that case, and its first algorithm then does its work", async () => {
  const counts = { f2l: [41, 150], oll: [57, 216], pll: [21, 72], cmll: [42, 162] };
  for (const [set, [count, skips]] of Object.entries(counts)) {
    const cases = await algorithms.cases(set);
    assert.equal(cases.length, count);
    const sum = cases.reduce((sum, { probability }) => sum + probability, 0);
    assert.ok(Math.abs(1 - sum - 1 / skips) < 1e-9);
    for (const [seed, wanted] of cases.filter((_, index) => index % 5 === 0).entries()) {
      const { moves, facelets } = await scramble({ set, case: wanted.name, seed });
      assert.match(moves, /^([URFDLB]['2]? ?){14,21}$/);
      const { name, before, after } = await algorithms.identify(set, facelets);
      assert.equal(name, wanted.name);
      const end = await applyMoves(`${before} ${wanted.algorithms[0]} ${after}`, facelets);
      assert.deepEqual(await algorithms.identify(set, end), {
        name: "skip",
        before: "",
        after: "",
      });
    }
    assert.equal(await algorithms.identify(set, MIXED), null);
    assert.deepEqual(await scramble({ set, seed: 1 }), await scramble({ set, seed: 1 }));
  }
});

test("a set or case that does not exist is refused, with what would do", async () => {
  const refused = (call, message) => assert.rejects(call, { code: "bad-option", message });
  await refused(algorithms.cases("zbll"), /"f2l", "oll"/);
  await refused(algorithms.identify(undefined, SOLVED), /set/);
  await refused(scramble({ set: "oll", case: 58 }), /58.*"1" to "57"/);
  await refused(scramble({ case: "T" }), /set/);
  await refused(scramble({ set: "pll", size: 2 }), /size/);
});
