// `search`, and `solve` in each metric, through the public module.

import assert from "node:assert/strict";
import { test } from "node:test";
import { alg, applyMoves, scramble, search, solve } from "../../dist/quarterturn.js";
import { MIXED, SOLVED } from "../support/cubes.js";

let sabotage;
process.on("worker", (worker) => worker.prependListener("message", (report) => sabotage?.(report)));

const CROSS = /^.{16}R.{8}F..D.DDD.D.{8}L.{8}B.$/;
const isSolved = (cube) => /^((.)\2{8}){6}$|^((.)\4{3}){6}$/.test(cube);
/** Thirteen moves are more than the search makes before it hands a whole cube over. */
const DEEP = "R U2 F' D L2 B R' D2 F U' L B2 D'";

test("solutions come shortest first, each once, and all reach the goal", async () => {
  const { solutions, length, complete } = await search(MIXED, {
    goal: "cross",
    extra: 1,
    limit: 1e9,
  });
  const lengths = solutions.map((moves) => moves.split(" ").length);
  assert.deepEqual(lengths, lengths.toSorted());
  assert.deepEqual([lengths[0], lengths.at(-1), complete], [length, length + 1, true]);
  assert.equal(new Set(solutions).size, solutions.length);
  for (const moves of solutions) assert.match(await applyMoves(moves, MIXED), CROSS);

  const first = await search(MIXED, { goal: "cross", extra: 1 });
  assert.deepEqual(first, { solutions: [solutions[0]], length, complete: false });
});

test("a cube at its goal needs no moves", async () => {
  const expected = { solutions: [""], length: 0, complete: true };
  assert.deepEqual(await search(SOLVED, { extra: 5, limit: 5 }), expected);
});

test("every kind of move passes the check in JavaScript, and is counted in the metric", async () => {
  for (const moves of ["M' U2", "E S2", "r U' f2", "l2 d' b u"]) {
    const cube = await applyMoves(moves);
    for (const metric of ["htm", "qtm", "stm"]) {
      const { solutions, length } = await search(cube, { moves, metric });
      assert.deepEqual(solutions, [await alg.invert(moves)]);
      assert.equal(length, (await alg.count(moves))[metric]);
    }
  }
});

test("a cube and its goal may be painted in part, in any symbols", async () => {
  const goal = "yyyyyyyyy ???ooo??? ???ggg??? ????w???? ???rrr??? ???bbb???";
  const cube = await applyMoves("F R U R' U' F'", goal);
  const { solutions } = await search(cube, { goal, moves: "R U F" });
  assert.equal(await applyMoves(solutions[0], cube), goal.replaceAll(" ", ""));
  await assert.rejects(search(cube), { code: "invalid-cube", message: /has a \?/ });
});

test("the optimal solver takes over a deep cube, within maxLength", async () => {
  const [goal, cube] = [await applyMoves("F2 D"), await applyMoves(`F2 D ${DEEP}`)];
  const options = { goal, tableMB: 32 };
  const { solutions, length, complete } = await search(cube, options);
  assert.deepEqual([await applyMoves(solutions[0], cube), length, complete], [goal, 13, false]);
  await assert.rejects(search(MIXED, { tableMB: 32, maxLength: 13 }), { code: "no-solution" });
});

test("a long search reports progress, lets others by, and can be aborted", async () => {
  const stop = new AbortController();
  let working;
  const reported = new Promise((resolve) => {
    working = resolve;
  });
  const long = search(MIXED, { metric: "qtm", signal: stop.signal, onProgress: working });
  const { phase, depth, nodes } = await reported;
  assert.ok(["tables", "search"].includes(phase) && depth >= 0 && nodes >= 0);
  assert.ok((await search(MIXED, { goal: "eo" })).length > 0);
  stop.abort("enough");
  await assert.rejects(long, (reason) => reason === "enough");
});

test("what cannot be done is refused, with its code", async () => {
  for (const [code, cube, options] of [
    ["no-solution", MIXED, { moves: "R U" }],
    ["no-solution", MIXED, { goal: "cross", maxLength: 2 }],
    ["invalid-cube", 7, {}],
    ["invalid-cube", "UUU", {}],
    ["too-large", MIXED, { goal: "?".repeat(2 ** 21) }],
    ["bad-notation", MIXED, { moves: "R Q" }],
    ...[{ limit: 0 }, { extra: -1 }, { metric: "etm" }, { goal: 3 }, { moves: ["R"] }, "R U"].map(
      (options) => ["bad-option", MIXED, options],
    ),
  ]) {
    await assert.rejects(search(cube, options), { code }, JSON.stringify(options).slice(0, 50));
  }
});

test("solve is optimal in the metric that it is given, or refuses it", async () => {
  const checkerboard = await applyMoves("M2 E2 S2");
  for (const [metric, expected] of Object.entries({ htm: 6, qtm: 12, stm: 3 })) {
    const options = { method: "optimal", metric, tableMB: 32 };
    const { moves, length, optimal, stages } = await solve(checkerboard, options);
    assert.deepEqual(
      [length, (await alg.count(moves))[metric], optimal],
      [expected, expected, true],
    );
    assert.deepEqual(stages, [{ name: "solution", moves }]);
    assert.ok(isSolved(await applyMoves(moves, checkerboard)));
  }
  const inFaces = { method: "optimal", metric: "stm", faces: "RL", goal: await applyMoves("R") };
  assert.equal((await solve(await applyMoves("L"), inFaces)).moves, "R L'");

  const { facelets } = await scramble({ size: 2, seed: 1 });
  const { moves, length } = await solve(facelets, { metric: "qtm" });
  assert.ok(isSolved(await applyMoves(moves, facelets)));
  assert.equal(length, (await alg.count(moves)).qtm);
  const tooShort = { metric: "qtm", maxLength: length - 1 };
  await assert.rejects(solve(facelets, tooShort), { code: "no-solution" });

  for (const options of [{ metric: "qtm" }, { method: "short", metric: "stm" }, { metric: 1 }]) {
    await assert.rejects(solve(MIXED, options), { code: "bad-option", message: /metric/ });
  }
});

test("onSolution is given every solution once, in order, and may stop the call", async () => {
  const heard = [];
  const options = { goal: "cross", limit: 3000, extra: 4 };
  const { solutions } = await search(MIXED, {
    ...options,
    onSolution: (moves) => heard.push(moves),
  });
  assert.equal(solutions.length, 3000);
  assert.deepEqual(heard, solutions);
  const onSolution = () => assert.fail("enough");
  await assert.rejects(search(MIXED, { ...options, onSolution }), /enough/);
  await assert.rejects(search(MIXED, { onSolution: 1 }), { code: "bad-option" });
});

test("no wrong solution is given", async (t) => {
  t.after(() => {
    sabotage = undefined;
  });
  sabotage = ({ answer }) => answer?.solutions.push("M");
  const wrong = { code: "solver-failed", message: /moves that are wrong/ };
  await assert.rejects(search(MIXED, { goal: "cross" }), wrong);
  await assert.rejects(solve(await applyMoves("R"), { method: "optimal", metric: "qtm" }), wrong);
});
