import { expect, test } from "@playwright/test";
import { circuit, scramble } from "../../dist/quarterturn.js";
import { button, expectAccessible } from "../support/app.js";
import { expectToFitLargeText } from "../support/large-text.js";

const grouped = (number) => number.toLocaleString("en-US");
const press = (page, name) => button(page, name).click();
const made = async (page) =>
  Number((await page.locator("#made").textContent()).replaceAll(",", ""));

/** The counter and the cube both stand after so many moves. */
async function expectAt(page, index) {
  await expect(page.locator("#made")).toHaveText(grouped(index));
  await expect(page.locator("quarter-turn")).toHaveJSProperty(
    "facelets",
    await circuit.stateAt(index),
  );
}

async function goTo(page, text) {
  await page.getByRole("textbox", { name: "Move number" }).fill(text);
  await press(page, "Go");
}

test.beforeEach(async ({ page }) => {
  await page.goto("circuit.html");
  await expect(page.locator(".path li").first()).toContainText("1 of 13");
});

test("it goes to any move, steps both ways, and shows the path there", async ({ page }) => {
  await goTo(page, "1,837,080");
  await expectAt(page, 1_837_080);
  await expect(page.locator(".path mark").first()).toHaveText("x");
  await expect(page.locator(".path mark").last()).toHaveText("R'");
  await press(page, "Next move");
  await expectAt(page, 1_837_081);
  await press(page, "Previous move");
  await press(page, "Previous move");
  await expectAt(page, 1_837_079);
  await goTo(page, "9999999");
  await expect(page.locator("#playback").getByRole("alert")).toContainText("3,674,160");
});

test("the picture is a scrubber over the whole length", async ({ page }) => {
  const scrubber = page.getByRole("slider", { name: "Position in the circuit" });
  await scrubber.click();
  expect(Math.abs((await made(page)) - 1_837_080)).toBeLessThan(10_000);
  await scrubber.press("End");
  await expectAt(page, 3_674_160);
  await scrubber.press("ArrowLeft");
  await expectAt(page, 3_674_159);
});

test("it plays on through reloads of its player, and ends solved", async ({ page }) => {
  await page.locator("quarter-turn").evaluate((cube) => {
    cube.speed = 100;
    globalThis.played = [];
    cube.addEventListener("move", ({ detail }) => globalThis.played.push(detail.move));
    // The counter may be a frame behind the moves, but never ahead.
    globalThis.leads = [];
    const counter = document.querySelector("#made");
    new MutationObserver(() =>
      leads.push(Number(counter.textContent.replaceAll(",", "")) - 3_673_710 - played.length),
    ).observe(counter, { childList: true });
  });
  await goTo(page, "3673710");
  await press(page, "Play");
  await expect(page.locator("#made")).toHaveText("3,674,160", { timeout: 40_000 });
  await expectAt(page, 3_674_160);
  await expect(page.locator("#toggle")).toHaveText("Play");
  expect(await page.evaluate(() => globalThis.played.join(" "))).toBe(
    await circuit.movesFrom(3_673_710, 450),
  );
  expect(await page.evaluate(() => Math.max(...leads))).toBe(0);
});

test("Find my cube goes to the user's cube, and says what remains", async ({ page }) => {
  const { facelets } = await scramble({ size: 2, seed: 7 });
  const index = await circuit.indexOf(facelets);
  await page.getByRole("textbox", { name: "Paste stickers or moves" }).fill(facelets);
  await press(page, "Find my cube");
  await expect(page.locator("#finder")).toContainText(`${grouped(3_674_160 - index)} moves remain`);
  await expectAt(page, index);
});

test("an impossible cube is diagnosed, not looked for", async ({ page }) => {
  await page.locator('.editor [data-sticker="8"]').click();
  await press(page, "Find my cube");
  await expect(page.locator("#finder").getByRole("alert")).toContainText(/white/i);
  await expectAt(page, 0);
});

test("it verifies the circuit", async ({ page }) => {
  await press(page, "Verify the circuit");
  await expect(page.locator("#finder")).toContainText(
    "met 3,674,160 different states, and ended solved",
  );
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`it passes axe and fits: ${colorScheme}, ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await goTo(page, "2000000");
    await page.locator("summary").nth(1).click();
    await expectAccessible(page);
  });
}

test("it fits a phone with large text", async ({ page }) => {
  await goTo(page, "2000000");
  await expectToFitLargeText(page);
});
