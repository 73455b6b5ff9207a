// The widget in a host's unit tests, where jsdom imitates a page with no layout and no canvas.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { JSDOM, VirtualConsole } from "jsdom";
import { SOLVED } from "../support/cubes.js";

const errors = [];
const virtualConsole = new VirtualConsole().on("jsdomError", (error) => {
  if (!/not implemented/i.test(error.message)) errors.push(error);
});
const { window } = new JSDOM("<!doctype html>", {
  url: "http://localhost/",
  pretendToBeVisual: true,
  virtualConsole,
});
// As test runners do.
for (const name of Object.getOwnPropertyNames(window)) {
  if (!(name in globalThis) || /Event(Target)?$/.test(name)) globalThis[name] = window[name];
}
const { applyMoves } = await import("../../dist/quarterturn.js");

async function connect(attributes) {
  document.body.innerHTML = `<quarter-turn speed="1000" ${attributes}></quarter-turn>`;
  const cube = document.body.firstChild;
  cube.addEventListener("error", ({ detail }) => errors.push(detail));
  await cube.ready;
  return cube;
}

test("a widget connects, plays and is removed", async () => {
  const cube = await connect('alg="R U" colors="white red green yellow orange blue"');
  cube.play();
  const [{ detail }] = await once(cube, "ended");
  assert.equal(detail.facelets, await applyMoves("R U"));
  cube.remove();
  assert.deepEqual(errors, []);
});

test("the solver's buttons work", async () => {
  const cube = await connect('controls="solver" setup="R U"');
  cube.shadowRoot.querySelector('[part~="solve"]').click();
  await once(cube, "ended");
  assert.deepEqual([cube.facelets, errors], [SOLVED, []]);
});
