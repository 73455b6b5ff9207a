// Cubes above the 3x3x3 in the element.

import { expect, test } from "@playwright/test";
import { applyMoves } from "../../dist/quarterturn.js";
import { button, cube, PHONE, read } from "../support/app.js";
import { events, finger, host } from "../support/widget.js";

test("a 7x7x7 plays, and shows every sticker in its flat views", async ({ page }) => {
  const alg = "3Rw U 2L'";
  await host(page, `<quarter-turn size="7" alg="${alg}" speed="20" autoplay></quarter-turn>`);
  await expect.poll(() => events(page, "ended")).toHaveLength(1);
  expect((await events(page, "move")).map(({ move }) => move).join(" ")).toBe(alg);
  expect(await read(page, "facelets")).toBe(await applyMoves(alg, undefined, { size: 7 }));
  for (const [view, count] of Object.entries({ net: 6 * 49, top: 49 + 4 * 7 })) {
    await page.evaluate((view) => first.setAttribute("view", view), view);
    await expect(cube(page).locator("[data-sticker]")).toHaveCount(count);
  }
});

test("a 17x17x17 is drawn in one call, also in mid-turn", async ({ page }) => {
  await page.addInitScript(() => {
    window.draws = [];
    const { prototype } = WebGL2RenderingContext;
    for (const name of Object.keys(prototype).filter((name) => /^draw(Arr|Ele|Ran)/.test(name))) {
      const draw = prototype[name];
      prototype[name] = function (...rest) {
        draws.push(rest.at(-1));
        return draw.apply(this, rest);
      };
    }
  });
  await host(page, '<quarter-turn size="17" alg="5R" speed="0.01" autoplay></quarter-turn>');
  // The sides of the surface's pieces, four caps, and three cores.
  await expect.poll(() => page.evaluate(() => draws.at(-1))).toBe((6 + 4) * 17 * 17 + 3 * 6);
  const [calls, frames] = await page.evaluate(() => [
    draws.length,
    events.filter(({ type }) => type === "frame").length,
  ]);
  expect(calls).toBe(frames);
});

const letters = (page) => read(page, "facelets");
const isSolved = (facelets) => facelets.match(/(.)\1*/g).length === 6;

test("a 4x4x4's scramble, pasted on a 3x3x3, is offered its size and solved", async ({ page }) => {
  const scramble = "Rw U2 Fw' L D' Uw2 B R' Fw2 D Rw' F2 Uw L2 B' ".repeat(3);
  await host(page, '<quarter-turn controls="solver" method="optimal" speed="200"></quarter-turn>');
  await button(page, "Other cubes").click();
  await page.getByRole("textbox").fill(scramble);
  await button(page, "Read").click();
  await button(page, "4x4x4").click();
  expect(await letters(page)).toBe(await applyMoves(scramble, undefined, { size: 4 }));
  await button(page, "Solve").click();
  await expect.poll(async () => isSolved(await letters(page)), { timeout: 60_000 }).toBe(true);
});

test("a 40x40x40 has no net, and its solve can be cancelled", async ({ page }) => {
  await host(page, '<quarter-turn controls="solver" size="40"></quarter-turn>');
  await button(page, "Scramble").click();
  await button(page, "Solve").click();
  await expect(page.getByRole("progressbar")).toBeVisible({ timeout: 30_000 });
  expect(await cube(page).locator("*").count()).toBeLessThan(200);
  await button(page, "Cancel").click();
  await expect(button(page, "Solve")).toHaveAttribute("aria-busy", "false");
  expect([await read(page, "length"), await events(page, "error")]).toEqual([0, []]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a 7x7x7 is painted one face at a time, by dragging and by tapping colours", async ({
    page,
  }) => {
    const viewport = '<meta name="viewport" content="width=device-width">';
    await host(page, `${viewport}<quarter-turn controls="solver" size="7"></quarter-turn>`);
    await button(page, "Front").tap();
    const [first, last] = await Promise.all(
      [98, 104].map((at) => page.locator(`[data-sticker="${at}"]`).boundingBox()),
    );
    expect(first.width).toBeGreaterThan(38);
    const touch = await finger(page);
    await touch("touchStart", { x: first.x + 20, y: first.y + 20 });
    for (const x of [first.x + 60, last.x + 20]) await touch("touchMove", { x, y: first.y + 20 });
    await touch("touchEnd");
    await page.getByRole("checkbox", { name: "Tap colours in order" }).tap();
    await page.getByRole("button", { name: "Front, row 2, column 1: green" }).tap();
    for (const name of ["Red", "Red", "Yellow", "Erase the last sticker", "Orange", "Undo", "Blue"])
      await button(page, name).tap();
    expect((await letters(page)).slice(98, 109)).toBe("UUUUUUURRBF");
  });
});
