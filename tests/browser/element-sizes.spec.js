// Cubes above the 3x3x3 in the element.

import { expect, test } from "@playwright/test";
import { applyMoves } from "../../dist/quarterturn.js";
import { cube, read } from "../support/app.js";
import { events, host } from "../support/widget.js";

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

test("a big cube says that it cannot be entered or solved yet", async ({ page }) => {
  await host(page, '<quarter-turn size="4" controls="solver"></quarter-turn>');
  await expect(page.getByRole("alert")).toHaveText(/above 3x3x3 cannot be entered or solved yet/);
  expect(await page.evaluate(() => first.solve().catch(({ message }) => message))).toMatch(/4x4x4/);
});
