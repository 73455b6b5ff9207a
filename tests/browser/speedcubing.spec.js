// A speedcuber's method on the Solve page, and the hold that every page follows.

import { expect } from "@playwright/test";
import {
  after,
  button,
  chooseSpeedMethod,
  cube,
  enter,
  method,
  openApp,
  read,
  setHold,
  sticker,
} from "../support/app.js";
import { MIXED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";
import { openLearn } from "../support/learn.js";

test.use({ viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });

const IS_SOLVED = /^(?:(.)\1{8}){6}$/;
const YELLOW_ON_TOP = /^#ffd91a /;

test("Roux is followed a step at a time, with Next still, and outlasts a reload", async ({
  page,
}) => {
  await openApp(page);
  await enter(page, MIXED);
  await chooseSpeedMethod(page, "Roux");
  await button(page, "Step by step").click();
  const [made, tops] = [[], new Set()];
  const moves = page.locator(".speed-step li");
  await moves.first().waitFor();
  while (await moves.count()) {
    made.push(...(await moves.allTextContents()));
    await expect(button(page, "Next move")).toBeInViewport({ ratio: 1 });
    tops.add((await button(page, "Next move").boundingBox()).y);
    await page.getByRole("button", { name: /^I did/ }).press("Enter");
  }
  expect(await after(page, made.join(" "), MIXED)).toMatch(IS_SOLVED);
  expect(tops.size).toBe(1);

  await button(page, "Leave the steps").click();
  await openApp(page);
  await expect(method(page, "Roux")).toBeChecked();
  const link = page.getByRole("link", { name: /^CMLL/ });
  const name = (await link.textContent()).replace("CMLL ", "");
  await link.click();
  await expect(page.locator("#case h2")).toContainText(name, { ignoreCase: true });
});

test("the hold reaches every page and tab, and leaves an entered cube alone", async ({ page }) => {
  const learn = await page.context().newPage();
  await openLearn(learn, "notation");
  await openApp(page);
  await setHold(page, "Yellow", "Blue");
  await expect(sticker(page, 4)).toHaveAccessibleName(/yellow/);
  await button(page, "Scramble").click();
  await expect(page.getByText("start with yellow on top and blue in front")).toBeVisible();
  const scrambled = await read(page, "facelets");

  await setHold(page, "Red", "White");
  await expect(learn.getByText("with orange underneath and red on top")).toBeVisible();
  await expect(learn.getByRole("link", { name: "Orange cross" })).toBeVisible();
  await openApp(page);
  expect(await read(page, "facelets")).toBe(scrambled);
  await expect(cube(page)).toHaveAttribute("colors", YELLOW_ON_TOP);

  await learn.goto("circuit.html");
  await expect(cube(learn)).toHaveAttribute("colors", /^#d9232e /);
  await setHold(learn);
  await expect(cube(learn)).not.toHaveAttribute("colors");
  await button(page, "Scramble").click();
  await expect(page.getByText("start with white on top and green in front")).toBeVisible();
});
