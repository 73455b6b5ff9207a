// npm `cubing` is an independent judge of what standard notation means.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cube3x3x3 } from "cubing/puzzles";
import { applyMoves, check, solve } from "../../dist/quarterturn.js";
import { generator } from "../support/random.js";

/** The rows of a JSON Lines file in tests/data. */
function rowsIn(name) {
  return readFileSync(`tests/data/${name}.jsonl`, "utf8").trim().split("\n").map(JSON.parse);
}

/** cubing's pieces in its own order, each named from its reference sticker clockwise. */
const ORBITS = {
  EDGES: "UF UR UB UL DF DR DB DL FR FL BR BL".split(" "),
  CORNERS: "UFR URB UBL ULF DRF DFL DLB DBR".split(" "),
  CENTERS: "U L F R B D".split(" "),
};
/** The place of each sticker in the standard order. */
const PLACES =
  `ULB UB UBR UL U UR UFL UF URF  URF UR UBR FR R BR DFR DR DRB  UFL UF URF FL F FR DLF DF DFR
  DLF DF DFR DL D DR DBL DB DRB  ULB UL UFL BL L FL DBL DL DLF  UBR UB ULB BR B BL DRB DB DBL`.split(
    /\s+/,
  );

function stickersOf({ patternData }) {
  const sorted = (name) => [...name].sort().join("");
  const color = (place, face) => {
    const [orbit, names] = Object.entries(ORBITS).find(
      ([, names]) => names[0].length === place.length,
    );
    const at = names.findIndex((name) => sorted(name) === sorted(place));
    const { pieces, orientation } = patternData[orbit];
    const turned = names[at].indexOf(face) + orientation[at];
    return names[pieces[at]][(turned + 12) % place.length];
  };
  return PLACES.map((place, at) => color(place, "URFDLB"[Math.floor(at / 9)])).join("");
}

test("standard notation gives the same cube as cubing", async () => {
  const solved = (await cube3x3x3.kpuzzle()).defaultPattern();
  const below = generator(7);
  const pick = (words) => words.split(" ")[below(words.split(" ").length)].replace("_", "");
  const families = "U R F D L B u r f d l b Uw Rw Fw Dw Lw Bw M E S x y z 2R 2U 2B Rv Dv";
  const suffix = () => pick("_ _ ' 2 2' 3 5'");
  const alg = (depth) =>
    Array.from({ length: 1 + below(3) }, () => {
      if (depth === 0 || below(2)) return pick(families) + suffix();
      const [a, b] = [alg(depth - 1), alg(depth - 1)];
      return [`(${a})`, `[${a}, ${b}]`, `[${a}: ${b}]`][below(3)] + suffix();
    }).join(" ");
  for (let round = 0; round < 500; round++) {
    const text = alg(3);
    assert.equal(await applyMoves(text), stickersOf(solved.applyAlg(text)), text);
  }
});

test("every pasted sequence means what it should, or is refused at its place", async () => {
  for (const { form, typed, means, position } of rowsIn("pasted-moves")) {
    if (means) assert.equal(await applyMoves(typed), await applyMoves(means), form);
    else await assert.rejects(applyMoves(typed), { code: "bad-notation", position }, form);
  }
});

test("every pasted cube is read, turned and solved", async () => {
  const solved = await applyMoves("");
  for (const { form, typed, means } of rowsIn("pasted-cubes")) {
    const { valid, facelets } = await check(typed);
    assert.deepEqual({ valid, facelets }, { valid: true, facelets: means }, form);
    const turned = await check(await applyMoves("R", typed));
    assert.equal(turned.facelets, await applyMoves("R", means), form);
    assert.equal(await applyMoves((await solve(typed)).moves, means), solved, form);
  }
});

test("the app's own link is the cube that it shows", async () => {
  const fields = { v: "1", cube: await applyMoves("R U F"), short: "F' U' R'", at: "1" };
  const link = `https://example.com/cube/#${new URLSearchParams(fields)}`;
  const shown = await applyMoves("R U");
  assert.equal(await applyMoves(link), shown);
  assert.equal((await check(link)).facelets, shown);
  assert.equal(await applyMoves((await solve(link)).moves, shown), await applyMoves(""));
  await assert.rejects(applyMoves(`${link}0`), { code: "invalid-cube", message: /“at”/ });
});

test("fuzzing both readers with mutated samples gives only answers and coded errors", async () => {
  const files = ["typed-moves", "typed-cubes", "pasted-moves", "pasted-cubes"];
  const samples = files.flatMap(rowsIn).map((row) => row.typed);
  const below = generator(11);
  const codes = new Set();
  for (let round = 0; round < 4000; round++) {
    let text = samples[below(samples.length)];
    for (let edits = 1 + below(3); edits > 0; edits--) {
      // Cutting by UTF-16 unit makes lone surrogates too.
      const [at, donor] = [below(text.length + 1), samples[below(samples.length)]];
      const from = below(donor.length + 1);
      text = text.slice(0, at) + donor.slice(from, from + below(4)) + text.slice(at + below(4));
    }
    const report = await check(text);
    assert.equal(report.valid, report.problems.length === 0, text);
    await applyMoves(text).catch(({ code, position }) => {
      codes.add(code);
      assert.ok(code === "too-large" || position < text.length, text);
    });
    await applyMoves("R", text).catch(({ code }) => codes.add(code));
  }
  codes.delete("too-large");
  assert.deepEqual([...codes].sort(), ["bad-notation", "invalid-cube"]);
});
