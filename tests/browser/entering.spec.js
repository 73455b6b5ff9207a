import { expect } from "@playwright/test";
import {
  after,
  box,
  button,
  enter,
  enterByHand,
  expectCube,
  openApp,
  pasted,
  sticker,
  swatch,
} from "../support/app.js";
import { MIXED, SOLVED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";

test.beforeEach(({ page }) => openApp(page));

test("a drag paints a stroke, which is counted and undone as one", async ({ page }) => {
  await swatch(page, "D").check();
  await sticker(page, 18).hover();
  await page.mouse.down();
  await sticker(page, 9).hover();
  await page.mouse.up();
  await expect(swatch(page, "D")).toHaveAccessibleDescription("13/9");
  await button(page, "Undo").click();
  await expectCube(page, SOLVED);
});

test("typed initials paint and move on, and the rest is filled in on request", async ({ page }) => {
  await button(page, "Blank").click();
  await sticker(page, 0).focus();
  await page.keyboard.type(
    [...MIXED.slice(0, 51)].map((face) => "wrgyob"["URFDLB".indexOf(face)]).join(""),
  );
  await expect(sticker(page, 51)).toBeFocused();
  await expectCube(page, `${MIXED.slice(0, 51)}???`);
  await button(page, "Fill in the rest").click();
  await expect(page.locator('[data-state="forced"]')).toHaveCount(3);
  await expect(page.getByText("Compare them with your cube")).toBeVisible();
  await expectCube(page, MIXED);
});

test("a misread sticker is noticed during guided entry, and never makes another cube", async ({
  page,
}) => {
  const real = await after(page, "R2 U L2 D B' D2 F D2 B' U D' F'");
  const seen = `${real.slice(0, 15)}D${real.slice(16)}`;
  await enterByHand(page);
  await sticker(page, 18).focus();
  for (const face of "FRBLUD") {
    if (face === "D") await expect(page.getByText("No real cube has these colours")).toBeVisible();
    const colors = [...seen.slice(9 * "URFDLB".indexOf(face)).slice(0, 9)];
    await page.keyboard.type(colors.map((color) => "wrgyob"["URFDLB".indexOf(color)]).join(""));
  }
  await expectCube(page, seen);
  await page.getByRole("button", { name: /right face’s bottom left sticker/ }).click();
  await expectCube(page, real);
});

test("the box lets go of a scramble that is no longer the cube's, and opens a link", async ({
  page,
}) => {
  await enter(page, "R U");
  await sticker(page, 13).click();
  await expect(box(page)).toHaveValue("");
  await button(page, "Undo").click();
  await expect(box(page)).toHaveValue("R U");
  await enter(page, "// no moves");
  await expectCube(page, await after(page, "R U"));
  await enter(page, `${page.url()}#v=1&cube=${MIXED}`);
  await expectCube(page, MIXED);
});

test("a misread sticker is outlined, and repaired only when the user says so", async ({ page }) => {
  const { typed, repair } = pasted("one sticker misread");
  await enter(page, typed);
  await expect(page.getByRole("alert")).toContainText("10 red and 8 blue");
  await expect(sticker(page, 0)).toHaveAttribute("data-state", "fault");
  await expectCube(page, typed);
  await page.getByRole("button", { name: /is blue, not red/ }).click();
  await expectCube(page, repair);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("pasted colours are kept, and the box says how it read the text", async ({ page }) => {
  await enter(page, pasted("Japanese scheme").typed);
  await expectCube(page, pasted("Japanese scheme").means);
  await expect(sticker(page, 31)).toHaveAccessibleName("Bottom 5: blue");
  await enter(page, pasted("drawn net").typed);
  await expect(page.getByText("Read as 54 stickers, row by row")).toBeVisible();
  await enter(page, pasted("a sticker missing").typed);
  await expect(page.getByRole("alert")).toContainText("53 stickers");
});

test("a mistake is marked where it is, as text, and the text stays", async ({ page }) => {
  await enter(page, "R <b>U</b>");
  await expect(page.getByRole("alert").locator("code")).toHaveText("R <b>U</b>");
  await expect(page.locator("mark")).toHaveText("<");
  await expect(box(page)).toHaveValue("R <b>U</b>");
  await enter(page, "((((R U)999)999)999)");
  await expect(page.getByRole("alert")).toContainText("too many moves");
  await enter(page, "(R U)50000");
  await expect(page.getByText("Read as 100000 moves")).toBeVisible();
});

test("10 MB of text is refused before the box has to lay it out", async ({ page }) => {
  await enter(page, "R U ".repeat(2_500_000));
  await expect(page.getByRole("alert")).toContainText("the limit is 1 MB");
  await expect(box(page)).toHaveValue(/^(R U ){500} …$/);
});

test("so are too many lines, and Solve does not take their start for the whole", async ({
  page,
}) => {
  await box(page).focus();
  await page.keyboard.insertText("R\n".repeat(262_144));
  await button(page, "Solve").click();
  await expect(page.getByRole("alert")).toContainText("1,000 lines");
  await expect(box(page)).toHaveValue(/^(R\n){1000} …$/);
  await expectCube(page, SOLVED);
});
