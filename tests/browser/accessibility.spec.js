import { expect } from "@playwright/test";
import {
  button,
  chooseSpeedMethod,
  enter,
  expectAccessible,
  openApp,
  pasted,
  unfoldMethods,
} from "../support/app.js";
import { MIXED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";
import { openLearn } from "../support/learn.js";

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test.describe(`${colorScheme}, ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 }, reducedMotion: "reduce" });

    test("every state of the main page passes axe and fits", async ({ page }) => {
      test.slow();
      await openApp(page);
      await unfoldMethods(page);
      await page.getByText("Options").click();
      await page.getByLabel("Letters on the stickers").check();
      await expectAccessible(page);
      for (const dialog of ["About", "Keys", "Patterns"]) {
        await button(page, dialog).click();
        await expectAccessible(page);
        await page.keyboard.press("Escape");
      }
      for (const text of ["R Q", pasted("one sticker misread").typed, MIXED]) {
        await enter(page, text);
        await expectAccessible(page);
      }
      for (const name of [
        "Enter my cube",
        "Face by face",
        "Solve",
        "Pause",
        "Step by step",
        "I’m lost",
      ]) {
        await button(page, name).click();
        if (name !== "Solve") await expectAccessible(page);
      }
    });

    test("so does a lesson on one's own cube", async ({ page }) => {
      await openApp(page);
      await enter(page, "x2 R U R' U R U2 R'");
      for (const name of ["Teach me", "Next move", "Leave the steps"]) {
        await button(page, name).click();
        await expectAccessible(page);
      }
    });

    test("so do a speedcuber's method and the hold", async ({ page }) => {
      await openApp(page);
      await enter(page, MIXED);
      await chooseSpeedMethod(page, "CFOP");
      for (const name of ["Step by step", "Leave the steps"]) {
        await button(page, name).click();
        await page.locator(".label:visible").first().waitFor();
        await expectAccessible(page);
      }
      await page.getByRole("banner").getByText("More").click();
      await button(page, "How I hold the cube").click();
      await page.getByRole("radio", { name: "Yellow" }).first().check();
      await expectAccessible(page);
    });

    test("the Learn page passes axe and fits", async ({ page }) => {
      await openLearn(page, "notation");
      await expectAccessible(page);
      await page.getByRole("link", { name: "Middle layer" }).click();
      await page.getByRole("button", { name: /^Home on the left/ }).click();
      await expectAccessible(page);
      await button(page, "Practise this").click();
      for (let hints = 0; hints < 4; hints++)
        await page.getByRole("button", { name: "Hint" }).click();
      await expectAccessible(page);
      await page.goto("learn.html#sheet");
      await button(page, "Print the sheet").waitFor();
      await expectAccessible(page);
    });

    test("the Analyse page passes axe and fits", async ({ page }) => {
      await page.goto("analyse.html");
      await page.getByRole("textbox", { name: "Scramble or stickers" }).fill("R U F");
      await page.locator("#lengths").getByRole("button").first().click();
      await expectAccessible(page);
    });

    test("the Embed page passes axe and fits", async ({ page }) => {
      await page.goto("embed.html");
      await expect(page.locator("[data-sticker]").last()).toBeVisible();
      await expectAccessible(page);
    });
  });
}
