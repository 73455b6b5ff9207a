// The app in WebKit, by real clicks and keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { applyMoves } from "../../dist/quarterturn.js";
import { serve } from "../../scripts/lib/server.js";
import { MIXED, SOLVED } from "../support/cubes.js";
import { dist } from "../support/folders.js";
import { eventually } from "../support/hosts.js";
import { optimalScramble } from "../support/optimal.js";
import { openWebKit } from "./webdriver.js";

const ENTER = "\uE007";
/** A quicker second click on Next move is taken for a double tap. */
const BETWEEN_STEPS_MS = 400;

async function openApp(t) {
  const server = await serve(dist);
  t.after(server.close);
  const page = await openWebKit(t);
  await page.goto(server.url);
  await page.evaluateHandle(() => document.querySelector('[data-sticker="53"]'));

  const click = async (name) => (await page.control(name)).click();
  const read = (name) =>
    page.evaluate((name) => document.querySelector("quarter-turn")[name], name);
  const text = (selector) =>
    page.evaluate(
      (selector) => document.querySelector(selector)?.textContent.trim() ?? "",
      selector,
    );
  const shows = (facelets) =>
    eventually(async () => (await read("facelets")) === facelets, `the cube is ${facelets}`);
  async function enter(typed, facelets) {
    await (await page.control("Scramble or stickers")).type(typed + ENTER);
    await shows(facelets);
  }
  /** Waits for a solution of a length that `fits`, and checks it on the stickers. */
  async function solution(facelets, fits) {
    await eventually(async () => fits(await read("length")), `a solution has ${fits}`);
    const moves = await read("alg");
    assert.equal(await applyMoves(moves, facelets), SOLVED);
    return moves.split(" ");
  }
  return { page, click, read, text, shows, enter, solution };
}

test("it scrambles, and solves in stages and in 20 moves or fewer", async (t) => {
  const { page, click, read, solution } = await openApp(t);
  await click("Scramble");
  await eventually(async () => (await read("facelets")) !== SOLVED, "the cube is scrambled");
  await eventually(async () => !(await read("playing")), "the scramble is over");
  const scrambled = await read("facelets");
  await click("Solve");
  await solution(scrambled, (length) => length > 20);
  await click("Pause");
  await click("Short");
  await solution(scrambled, (length) => length > 0 && length <= 20);
  assert.equal(
    await page.evaluate(() => document.querySelector("[role=alert]")?.textContent),
    null,
  );
});

test("it proves a solution shortest, with the small table", async (t) => {
  const { page, click, text, enter, solution } = await openApp(t);
  // Deep enough that the short solver does not prove it by the way.
  const scramble = optimalScramble(15);
  const facelets = await applyMoves(scramble);
  await enter(scramble, facelets);
  await click("Solve");
  await click("Pause");
  await click("Shortest");
  await click("Proof options");
  await page.evaluate(() =>
    document.querySelector("#proof select").scrollIntoView({ block: "center" }),
  );
  await (
    await page.evaluateHandle(() => document.querySelector('#proof option[value="32"]'))
  ).click();
  await click("Prove the shortest");
  const isProven = async () => (await text("#proof")).includes("this cube needs 15 moves");
  await eventually(isProven, "the proof ends", 120_000);
  await solution(facelets, (length) => length === 15);
  const saved = () => page.evaluate(async () => (await import("./quarterturn.js")).savedTables());
  assert.deepEqual(await saved(), [32]);
});

test("it is followed step by step, and keeps its place over a reload", async (t) => {
  const { page, click, text, shows, enter, solution } = await openApp(t);
  await enter(MIXED, MIXED);
  await click("Step by step");
  const moves = await solution(MIXED, (length) => length > 0);
  async function next(made) {
    await setTimeout(BETWEEN_STEPS_MS);
    await click("Next move");
    await shows(await applyMoves(moves.slice(0, made).join(" "), MIXED));
  }
  for (const made of [1, 2, 3]) await next(made);
  const instruction = await text(".instruction p");
  assert.match(instruction, /^Turn /);

  await page.reload();
  await eventually(async () => (await text(".instruction p")) === instruction, "the step is back");
  await shows(await applyMoves(moves.slice(0, 3).join(" "), MIXED));
  await next(4);
});
