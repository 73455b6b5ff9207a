import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { applyMoves, circuit, pll, scramble, solve } from "../../dist/quarterturn.js";
import { MIXED, SOLVED } from "../support/cubes.js";
import { rowsOf } from "../support/data.js";

const LENGTH = 3_674_160;
const U_TURNS = ["", "U", "U2", "U'"];
const count = (moves) => moves.split(" ").length;

test("the cases are the published ones", async () => {
  const cases = await pll.cases();
  const written = (cycles) => cycles.map((cycle) => `(${cycle.join(", ")})`).join(" ");
  const rows = rowsOf("pll.tsv");
  assert.equal(cases.length, 21);
  for (const [i, { name, facelets, cycles, classSize, solution, solutionRUF }] of cases.entries()) {
    const [published, setup, ...facts] = rows[i];
    assert.deepEqual([name, facelets], [published, await applyMoves(setup)]);
    assert.deepEqual(
      [written(cycles), classSize, count(solution), count(solutionRUF)].map(String),
      facts,
    );
    assert.equal(await applyMoves(solution, facelets), SOLVED);
    assert.equal(await applyMoves(solutionRUF, facelets), SOLVED);
  }
});

test("the short solver confirms the lengths with free U turns, up to 12", async () => {
  const cases = await pll.cases();
  const rows = rowsOf("../../src/cases/data/shortest.tsv").filter(([set]) => set === "pll");
  for (const [i, [, name, free]] of rows.entries()) {
    // Each move more makes the proof ten times longer.
    if (count(free) > 12) continue;
    for (const turn of U_TURNS) {
      const member = await applyMoves(turn, cases[i].facelets);
      const shorter = solve(member, { method: "short", maxLength: count(free) - 1 });
      await assert.rejects(shorter, { code: "no-solution" }, name);
    }
  }
});

test("a case is named and solved in any colours, however it is held and the top is turned", async () => {
  const held = await applyMoves(
    "z x'",
    SOLVED.replace(/./g, (face) => "wrgboy"["URFDLB".indexOf(face)]),
  );
  for (const [i, [name, setup]] of rowsOf("pll.tsv").entries()) {
    const cube = await applyMoves(`${U_TURNS[i % 4]} ${setup} ${U_TURNS[(i >> 2) % 4]}`, held);
    const { before, after, ...found } = await pll.identify(cube);
    const { solution } = (await pll.cases())[i];
    assert.deepEqual(found, { name });
    assert.equal(await applyMoves(`${before} ${solution} ${after}`, cube), held);
  }
});

test("U turns alone are a skip, and other cubes are null", async () => {
  assert.deepEqual(await pll.identify(SOLVED), { name: "skip", before: "", after: "" });
  assert.deepEqual(await pll.identify(await applyMoves("U")), {
    name: "skip",
    before: "",
    after: "U'",
  });
  for (const cube of [MIXED, await applyMoves("R U R' U R U2 R'"), await circuit.stateAt(1)]) {
    assert.equal(await pll.identify(cube), null);
  }
  await assert.rejects(pll.identify("UUU"), { code: "invalid-cube" });
});

test("the circuit verifies", async () => {
  assert.deepEqual(await circuit.verify(), { moves: LENGTH, distinct: LENGTH, closed: true });
});

test("its moves are the published ones, to the last", async () => {
  const hash = createHash("sha256");
  const letters = { "U'": "V", "R'": "S", "F'": "G" };
  for (let index = 0; index < LENGTH; index += LENGTH / 8) {
    const moves = await circuit.movesFrom(index, LENGTH / 8);
    hash.update(moves.replace(/.'/g, (move) => letters[move]).replaceAll(" ", ""));
  }
  assert.equal(
    hash.digest("hex"),
    "cecea1fe7c13f145b1fb4999846df2d0c30beec21ef6a923c8c4ce905621ee6b",
  );
});

test("states, moves and indices agree, across the end too", async () => {
  for (const index of [0, 1, 1_778_433, 1_837_080, LENGTH - 7]) {
    const state = await circuit.stateAt(index);
    const later = await applyMoves(await circuit.movesFrom(index, 50), state);
    assert.equal(await circuit.indexOf(state), index);
    assert.equal(later, await circuit.stateAt((index + 50) % LENGTH));
  }
  assert.equal(await circuit.stateAt(LENGTH), await circuit.stateAt(0));
  assert.equal(await circuit.movesFrom(5, 0), "");
});

test("a cube in other colours is found", async () => {
  const { facelets } = await scramble({ size: 2, seed: 3 });
  const colored = facelets.replace(/./g, (face) => "ybrwgo"["URFDLB".indexOf(face)]);
  assert.equal(await circuit.stateAt(await circuit.indexOf(colored)), facelets);
});

test("bad indices, counts and cubes are refused", async () => {
  for (const index of [-1, 0.5, LENGTH + 1, Number.NaN, "7", undefined]) {
    await assert.rejects(circuit.stateAt(index), { code: "bad-option", message: /index/ });
    await assert.rejects(circuit.movesFrom(index, 1), { code: "bad-option", message: /index/ });
  }
  await assert.rejects(circuit.movesFrom(0, -1), { code: "bad-option", message: /count/ });
  await assert.rejects(circuit.movesFrom(0, 1_000_001), { code: "too-large" });
  await assert.rejects(circuit.indexOf(SOLVED), { code: "invalid-cube" });
});
