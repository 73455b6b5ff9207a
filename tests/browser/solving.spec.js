import { expect } from "@playwright/test";
import {
  after,
  box,
  button,
  cube,
  enter,
  expectCube,
  openApp,
  pasted,
  read,
  sticker,
  swatch,
} from "../support/app.js";
import { MIXED, SOLVED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";
import { rows } from "../support/optimal.js";

test.beforeEach(({ page }) => openApp(page));

test("Scramble shows its moves, and Solve plays the stages until the cube is solved", async ({
  page,
}) => {
  await button(page, "Scramble").click();
  await expect(box(page)).toHaveValue(/^([URFDLB][2']? ?){15,21}$/);
  await expectCube(page, await after(page, await box(page).inputValue()));
  await button(page, "Solve").click();
  await expect(page.locator(".stages h3")).toHaveCount(7);
  await expect(button(page, "Pause")).toBeVisible();
  await expect(page.getByRole("radio", { name: /^Short \d+ moves/ })).toBeVisible();
  await page.getByRole("slider", { name: "Speed" }).fill("20");
  await expect(button(page, "Play")).toBeVisible({ timeout: 40_000 });
  await expectCube(page, SOLVED);
});

test("a painted cube is solved, and every control moves through the solution", async ({ page }) => {
  for (const color of "URFDLB") {
    await swatch(page, color).check();
    for (const [at, wanted] of [...MIXED].entries()) {
      if (wanted === color && SOLVED[at] !== color) await sticker(page, at).click();
    }
  }
  await expectCube(page, MIXED);
  await button(page, "Solve").click();
  await button(page, "Pause").click();
  const moves = await page.locator(".moves button").allTextContents();
  const expectAt = async (count) =>
    expectCube(page, await after(page, moves.slice(0, count).join(" "), MIXED));
  await page.locator(".moves button").nth(9).click();
  await expectAt(10);
  await expect(page.locator(".moves button").nth(9)).toHaveAttribute("aria-current", "true");
  for (const [name, count] of [
    ["Next move", 11],
    ["Previous move", 10],
    ["Jump to start", 0],
  ]) {
    await button(page, name).click();
    await expectAt(count);
  }
  await page.getByRole("slider", { name: "Position" }).fill("30");
  await expectAt(30);
  await button(page, "Jump to end").click();
  await expectCube(page, SOLVED);
});

test("an impossible cube is explained, keeps its stickers, and all the rest can be solved", async ({
  page,
}) => {
  const { typed } = pasted("twisted corner");
  await enter(page, typed);
  await button(page, "Solve").click();
  await expect(page.getByRole("alert")).toContainText("twisted");
  await expectCube(page, typed);
  await button(page, "Solve the rest").click();
  await expect(page.getByText(/Pinch the .* corner/)).toBeVisible();
  await button(page, "Jump to end").click();
  expect(
    [...(await read(page, "facelets"))].filter((color, at) => color !== SOLVED[at]),
  ).toHaveLength(3);
});

test("a pattern and a painted cube can be the goal", async ({ page }) => {
  await enter(page, MIXED);
  await page.getByText("Methods and patterns").click();
  await page.getByRole("radio", { name: /^Short / }).check();
  await button(page, "Patterns").click();
  await button(page, "Checkerboard").click();
  await button(page, "Solve").click();
  await button(page, "Jump to end").click();
  await expectCube(page, await after(page, "M2 E2 S2"));
  expect(await read(page, "length")).toBeLessThanOrEqual(20);

  await button(page, "Patterns").click();
  await button(page, "Paint my own goal").click();
  await enter(page, "R U");
  await button(page, "Use this goal").click();
  await expectCube(page, await after(page, "M2 E2 S2"));
  await button(page, "Solve").click();
  await button(page, "Jump to end").click();
  await expectCube(page, await after(page, "R U"));
});

test("a 2x2x2 is diagnosed, repaired and solved optimally", async ({ page }) => {
  await page.getByRole("radio", { name: "2x2x2" }).check();
  await expect(page.locator("[data-sticker]")).toHaveCount(24);
  await enter(page, "R U F' R2 U");
  await swatch(page, "D").check();
  await page.locator('[data-sticker][aria-label*="white"]').first().click();
  await button(page, "Solve").click();
  await expect(page.getByRole("alert")).toContainText("5 yellow and 3 white");
  await page
    .getByRole("button", { name: /is white, not yellow/ })
    .first()
    .click();
  await button(page, "Solve").click();
  await expect(page.getByText("5 moves, proven shortest")).toBeVisible();
  await button(page, "Jump to end").click();
  await expectCube(page, "UUUURRRRFFFFDDDDLLLLBBBB");
});

test("layers turn by key and by drag, quick turns queue, and undo takes them back", async ({
  page,
}) => {
  await page.keyboard.type("ru");
  await page.keyboard.press("Shift+F");
  await expectCube(page, await after(page, "R U F'"));
  const { x, y, width, height } = await cube(page).boundingBox();
  await page.mouse.move(x + 0.3 * width, y + 0.42 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.45 * width, y + 0.45 * height, { steps: 4 });
  await page.mouse.up();
  await expectCube(page, await after(page, "R U F' U'"));
  await page.keyboard.press("Control+z");
  await button(page, "Undo").click();
  await expectCube(page, await after(page, "R U"));
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
});

test("the demo shuffles, s stops it, and the user's cube comes back", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await enter(page, MIXED);
  await page.getByText("Options").click();
  await page.getByLabel("Show the frame rate").check();
  await button(page, "Demo").click();
  await expectCube(page, SOLVED);
  await expect.poll(() => read(page, "facelets")).not.toBe(SOLVED);
  await expect(page.locator("#fps")).toContainText("fps");
  await page.keyboard.press("s");
  await expectCube(page, MIXED);
  await expect(page.getByText("Stop the demo")).toBeHidden();
});

test("a hard cube gets a longer answer and a count of positions, and then 20 moves", async ({
  page,
}) => {
  const [, hardest] = rows("optimal.tsv").find(([name]) => name === "cube20-hardest");
  await enter(page, hardest);
  await page.getByText("Methods and patterns").click();
  await page.getByRole("radio", { name: /^Short / }).check();
  await button(page, "Solve").click();
  await expect(page.getByText(/Still looking for 20 moves or fewer.*tried: \d/)).toBeVisible();
  await page
    .getByRole("button", { name: "Switch to a solution of 20 moves" })
    .click({ timeout: 30_000 });
  await expect(page.getByText("Still looking")).toHaveCount(0);
});
