import assert from "node:assert/strict";
import { test } from "node:test";
import { applyMoves, check, scan, scramble } from "../../dist/quarterturn.js";
import { MIXED, SOLVED } from "../support/cubes.js";
import { drawFace, facesOf, spun } from "../support/pictures.js";

const photograph = (faces) => faces.map((face, at) => drawFace(face, { seed: at + 1 }));

test("a face is found with its size, corners and colours, and a bare wall has none", async () => {
  for (const size of [2, 3, 5, 7]) {
    const letters = MIXED.slice(0, size ** 2);
    const found = await scan.face(drawFace(letters, { width: 480, height: 360 }));
    assert.equal(found.size, size);
    const [topLeft, , bottomRight] = found.corners;
    assert.ok([0, 1].every((axis) => Math.abs(bottomRight[axis] - topLeft[axis] - 198) < 50));
    const isBlue = found.colors.map(([red, green, blue]) => blue > red + 60 && blue > green + 30);
    assert.deepEqual(
      isBlue,
      [...letters].map((letter) => letter === "B"),
    );
  }
  assert.equal(await scan.face(drawFace()), null);
});

test("six pictures give the cube: in order, from their readings, or in any order", async () => {
  const pictures = photograph(facesOf(MIXED));
  const palette = ["white", "red", "green", "yellow", "orange", "blue"];
  const certain = { facelets: MIXED, valid: true, unsure: [], alternatives: [], palette };
  assert.deepEqual(await scan.cube(pictures, { ordered: true }), certain);

  const faces = await Promise.all(pictures.map((picture) => scan.face(picture)));
  assert.deepEqual(await scan.colors(faces.flatMap(({ colors }) => colors)), certain);

  const [U, R, F, D, L, B] = facesOf(MIXED);
  assert.deepEqual(
    await scan.cube(photograph([F, spun(D), L, spun(spun(U)), B, spun(R)])),
    certain,
  );
});

test("a solved cube is read, though its white face looks like a window", async () => {
  for (const solved of [SOLVED, await applyMoves("", null, { size: 2 })]) {
    const { facelets, unsure } = await scan.cube(photograph(facesOf(solved)), { ordered: true });
    assert.deepEqual([facelets, unsure], [solved, []]);
  }
});

test("a 2x2x2 is told from a 3x3x3", async () => {
  const { facelets } = await scramble({ size: 2, seed: 3 });
  const scanned = await scan.cube(photograph(facesOf(facelets)), { ordered: true });
  assert.equal(scanned.facelets, (await check(facelets)).facelets);
});

test("a big cube is put together from pictures in any order", async () => {
  for (const size of [4, 7]) {
    const cube = await applyMoves("Rw U2 2F' D Lw2 B Uw' R Fw D2 2L U' Bw R2 Dw F", null, { size });
    const [U, R, F, D, L, B] = facesOf(cube);
    const scanned = await scan.cube(photograph([F, spun(D), L, spun(spun(U)), B, spun(R)]));
    assert.deepEqual([scanned.facelets, scanned.unsure], [(await check(cube)).facelets, []]);
  }
});

test("a twisted corner is left for `check` to explain", async () => {
  const stickers = [...MIXED];
  [stickers[8], stickers[9], stickers[20]] = [stickers[9], stickers[20], stickers[8]];
  const { facelets, valid } = await scan.cube(photograph(facesOf(stickers.join(""))));
  assert.equal(valid, false);
  assert.equal((await check(facelets)).problems[0].kind, "twist");
});

test("faces that fit in several ways give alternatives, each a real cube", async () => {
  const cube = await applyMoves("L R F B U' D' L' R'");
  const { unsure, alternatives } = await scan.cube(photograph(facesOf(cube)));
  assert.ok(unsure.length > 0 && alternatives.length > 0);
  for (const other of alternatives) assert.ok((await check(other)).valid);
});

test("bad arguments are refused by name, and the scanner works on", async () => {
  const wall = drawFace();
  for (const [call, code, message] of [
    [() => scan.face(), "bad-option", /Image 1 must be an object/],
    [() => scan.face({ ...wall, width: -1 }), "bad-option", /Image 1 must be/],
    [() => scan.face({ ...wall, width: 2 ** 31 }), "bad-option", /Image 1 has 307200 bytes/],
    [() => scan.face(wall, { size: "3" }), "bad-option", /size must be a whole number from 2 to 7/],
    [() => scan.face(wall, 3), "bad-option", /object/],
    [() => scan.colors("red"), "bad-option", /must be an array/],
    [() => scan.colors(Array(54).fill(() => {})), "bad-option", /at index 0/],
    [() => scan.colors(Array(24)), "bad-option", /at index 0/],
    [() => scan.cube([wall, null]), "bad-option", /Image 2 must be/],
    [() => scan.cube(Array(6).fill(wall), { ordered: 1 }), "bad-option", /true or false/],
    [() => scan.cube(Array(6).fill(wall)), "invalid-cube", /No cube was found/],
  ])
    await assert.rejects(call, { code, message });
  assert.equal(await scan.face({ width: 0, height: 0, data: [] }), null);
});
