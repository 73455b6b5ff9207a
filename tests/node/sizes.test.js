// Cubes above the 3x3x3, with npm `cubing` as the judge of what their notation means.

import assert from "node:assert/strict";
import { test } from "node:test";
import { puzzles } from "cubing/puzzles";
import { alg, applyMoves, check, solve } from "../../dist/quarterturn.js";
import { generator } from "../support/random.js";

/** Each face, with those to its right and below it on the net. */
const NET = ["URF", "RBD", "FRD", "DRB", "LFD", "BLD"];

/** A polygon's middle. */
const middleOf = ({ coords }) =>
  [0, 1, 2].map((axis) => {
    const parts = coords.filter((_, at) => at % 3 === axis);
    return parts.reduce((sum, part) => sum + part) / parts.length;
  });

/** Gives cubing's stickers after some moves, in our order, which is read off its 3D model. */
async function judge(size) {
  const puzzle = puzzles[`${size}x${size}x${size}`];
  const [kpuzzle, geometry] = await Promise.all([puzzle.kpuzzle(), puzzle.pg()]);
  const { faces, stickers } = geometry.get3d();
  const towards = (name, sticker) => {
    const axis = middleOf(faces.find((face) => face.name === name));
    return Math.round(1e4 * middleOf(sticker).reduce((sum, part, at) => sum + part * axis[at], 0));
  };
  const places = NET.flatMap(([name, right, below]) =>
    stickers
      .filter(({ face, isDup }) => faces[face].name === name && !isDup)
      .sort(
        (a, b) => towards(below, a) - towards(below, b) || towards(right, a) - towards(right, b),
      ),
  );
  const numbers = new Map(places.map(({ orbit, ord, ori }, at) => [`${orbit} ${ord} ${ori}`, at]));
  return (moves) => {
    const { transformationData } = kpuzzle.algToTransformation(moves);
    return places.map(({ orbit, ord, ori }) => {
      const { permutation, orientationDelta } = transformationData[orbit];
      const sides = orbit.startsWith("CORNERS") ? 3 : orbit.startsWith("EDGES") ? 2 : 1;
      const side = (ori - orientationDelta[ord] + 12) % sides;
      return numbers.get(`${orbit} ${permutation[ord]} ${side}`);
    });
  };
}

function randomMoves(size, below, depth = 2) {
  const pick = (items) => items[below(items.length)];
  const suffix = () => pick(["", "", "'", "2", "2'", "3"]);
  const move = () => {
    const face = pick("URFDLB");
    const wide = pick([`${face}w`, face.toLowerCase()]);
    const first = 1 + below(size - 2);
    const range = `${first}-${first + 1 + below(size - 1 - first)}`;
    const plain = [face, wide, `${face}v`, pick("xyz"), pick(size % 2 ? "MESmes" : "mes")];
    const numbered = [
      1 + below(size) + face,
      1 + below(size - 1) + wide,
      range + wide,
      range + face,
    ];
    return pick([...plain, ...numbered]);
  };
  return Array.from({ length: 1 + below(4) }, () => {
    if (depth === 0 || below(3)) return move() + suffix();
    const [a, b] = [0, 1].map(() => randomMoves(size, below, depth - 1));
    return pick([`(${a})`, `[${a}, ${b}]`, `[${a}: ${b}]`]) + suffix();
  }).join(" ");
}

const solved = (size) => [..."URFDLB"].map((face) => face.repeat(size * size)).join("");

for (const size of [4, 5, 6, 7]) {
  test(`a ${size}x${size}x${size} turns as it does in cubing`, async () => {
    const [after, below] = [await judge(size), generator(size)];
    const distinct = [...solved(size)].map((_, at) => String.fromCodePoint(0x4e00 + at));
    for (let round = 0; round < 500; round++) {
      const moves = randomMoves(size, below);
      const expected = after(moves).map((from) => distinct[from]);
      assert.equal(await applyMoves(moves, distinct.join("")), expected.join(""), moves);
    }
  });
}

test("size gives the default cube, and settles what some stickers are", async () => {
  for (const size of [2, 3, 4, 40]) {
    assert.equal(await applyMoves("x4", null, { size }), solved(size));
  }
  const rows = solved(4).match(/.{4}/g).join("\n");
  assert.equal(await applyMoves("2R", rows, { size: 4 }), await applyMoves("2R", solved(4)));
  const labelled = [..."BLDFRU"].map((face) => `${face}: ${face.repeat(25)}`).join("\n");
  assert.equal(await applyMoves("", labelled), solved(5));
  const colors = ["white", "red", "green", "yellow", "orange", "blue"];
  const words = colors.flatMap((color) => Array(1600).fill(color)).join(" ");
  assert.equal(await applyMoves("20R", await applyMoves("20R'", words)), words);
});

test("what a big cube cannot do is refused plainly", async () => {
  for (const size of [1, 41, 4.5, "4", Number.NaN]) {
    await assert.rejects(applyMoves("R", null, { size }), {
      code: "bad-option",
      message: /2 to 40/,
    });
  }
  await assert.rejects(applyMoves("R", solved(5), { size: 4 }), { code: "bad-option" });
  await assert.rejects(applyMoves("R M", solved(4)), { code: "bad-notation", position: 2 });
  await assert.rejects(applyMoves("(x)1000000", solved(40)), {
    code: "too-large",
    message: /25,000/,
  });
  assert.equal((await check(solved(40))).valid, true);
  assert.match((await check("U".repeat(95))).problems[0].message, /the 4x4x4, has 96/);
  await assert.rejects(solve(solved(3), { goal: solved(4) }), {
    code: "bad-option",
    message: /same size/,
  });
});

test("alg rewrites and counts the moves of any size", async () => {
  assert.equal(await alg.invert("[R, 3Uw2] m"), "m' 3Uw2 R 3Uw2 R'");
  assert.equal(await alg.mirror("R U 2-3r' M x y"), "L' U' 2-3l M x y'");
  assert.equal(await alg.simplify("F R L U U' R r Rw 12F 12F'"), "F R2 L r2");
  assert.deepEqual(await alg.count("R2 3Rw M2 2R x"), { htm: 6, qtm: 9, stm: 4, etm: 5 });
  for (const call of Object.values(alg)) {
    await assert.rejects(call("R 41R"), { code: "bad-notation", position: 2 });
    await assert.rejects(call(7), { code: "bad-notation", position: 0 });
    await assert.rejects(call("(R)1000001"), { code: "too-large" });
  }
});
