// Helpers for the tests of the main page.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import axe from "axe-core";

export const COLORS = { U: "White", R: "Red", F: "Green", D: "Yellow", L: "Orange", B: "Blue" };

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
