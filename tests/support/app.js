// Helpers for the tests of the main page.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import axe from "axe-core";

export const COLORS = { U: "White", R: "Red", F: "Green", D: "Yellow", L: "Orange", B: "Blue" };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const swatch = (page, letter) =>
  page.getByRole("radio", { name: COLORS[letter], exact: true });
export const sticker = (page, index) => page.locator(`.editor [data-sticker="${index}"]`);
export const box = (page) => page.getByRole("textbox", { name: "Scramble or stickers" });
export const cube = (page) => page.locator("quarter-turn").first();
export const read = (page, property) =>
  cube(page).evaluate((element, name) => element[name], property);
export const expectCube = (page, facelets) =>
  expect.poll(() => read(page, "facelets")).toBe(facelets);

export const after = (page, moves, from) =>
  page.evaluate(
    async (args) => (await import("./quarterturn.js")).applyMoves(...args),
    [moves, from],
  );

export async function openApp(page, address = "./") {
  await page.goto(address);
  await sticker(page, 0).waitFor({ state: "attached" });
  await read(page, "ready");
}

export async function enter(page, text) {
  await box(page).fill(text);
  await box(page).press("Enter");
}

export async function enterByHand(page) {
  await button(page, "Enter my cube").click();
  await button(page, "Face by face").click();
}

/** The methods and the goal are folded away until there is a solution or a goal. */
export const unfoldMethods = (page) =>
  page.locator("#solution").evaluate((fold) => {
    fold.open = true;
  });

/** Sets how the cube is held, in the header of any page. With no colours, it is the default. */
export async function setHold(page, top, front) {
  await page.getByRole("banner").getByText("More").click();
  await button(page, "How I hold the cube").click();
  const pick = (group, name) =>
    page.getByRole("group", { name: group }).getByRole("radio", { name }).check();
  if (top) {
    await pick("On top", top);
    await pick("In front", front);
  } else await button(page, "Use the default").click();
  await page.keyboard.press("Escape");
}

/** Chooses CFOP, Roux or ZZ. */
export async function chooseSpeedMethod(page, name) {
  await unfoldMethods(page);
  if (!(await method(page, name).isVisible())) await page.getByText("Speedcubing methods").click();
  await method(page, name).check();
}

/** The canvas as a few hundred coarse colours, enough to tell one picture from another. */
export const picture = (widget) =>
  widget.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return Array.from({ length: 900 }, (_, cell) => {
      const [x, y] = [(cell % 30) * canvas.width, Math.floor(cell / 30) * canvas.height].map((at) =>
        Math.floor(at / 30),
      );
      const at = 4 * (y * canvas.width + x);
      return [0, 1, 2, 3].map((channel) => data[at + channel] >> 6).join("");
    });
  });

export const difference = (a, b) => a.filter((color, at) => color !== b[at]).length;

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}

export function pasted(form) {
  const rows = readFileSync("tests/data/typed-cubes.jsonl", "utf8").trim().split("\n");
  return rows.map((row) => JSON.parse(row)).find((row) => row.form === form);
}

/** Until then, another tap on the same spot is half of a double one. */
export const afterDoubleTap = (page) => page.waitForTimeout(400);

let taps = 0;

/** Each tap lands well away from the last, so that none has to wait. */
export async function tapNext(page) {
  await button(page, "Next move").tap({ position: { x: taps++ % 2 ? 20 : 90, y: 20 } });
}

export const method = (page, name) => page.getByRole("radio", { name: new RegExp(`^${name} `) });

/** Turns the words on the screen back into a move, as a beginner would. */
export function understood(words) {
  const [, two, layer, how] = words.match(/Turn the (two )?(\w+) layers? (?:\(\w+\) )?(.*)\./);
  const clockwise = {
    top: /left/,
    bottom: /right/,
    right: /^up/,
    left: /^down/,
    front: /^clockwise/,
    back: /left/,
  };
  const face = { top: "U", bottom: "D" }[layer] ?? layer[0].toUpperCase();
  return (
    face + (two ? "w" : "") + (how.includes("twice") ? "2" : clockwise[layer].test(how) ? "" : "'")
  );
}

/** A finger that lands on the middle of `target`, and moves by each of `steps`. */
export async function swipe(page, target, steps) {
  const device = await page.context().newCDPSession(page);
  const { x, y, width, height } = await target.boundingBox();
  for (const [at, [right, down]] of [[0, 0], ...steps].entries()) {
    const touchPoints = [{ x: x + width / 2 + right, y: y + height / 2 + down }];
    await device.send("Input.dispatchTouchEvent", {
      type: at ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
