// Big cubes on the main page, on a phone.

import { expect, test } from "@playwright/test";
import {
  after,
  afterDoubleTap,
  button,
  enter,
  expectAccessible,
  expectCube,
  openApp,
  PHONE,
  read,
  tapNext,
  understood,
} from "../support/app.js";
import { pretendCamera, showFaces } from "../support/camera.js";
import { asAsked, facesOf } from "../support/pictures.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

const SOLVED = [..."URFDLB"].map((face) => face.repeat(16)).join("");
const SCRAMBLE = `F2 D' R2 U L2 B' D F' L U2 R' B2 D2 L F U' R B Rw2 Uw2 F Rw2 B' U Fw2 D L2
  Rw2 F Uw2 Fw' Rw U2 Fw2 L' Uw' Rw' D Fw R2 Uw`;

const isSolved = (facelets) => facesOf(facelets).every((face) => new Set(face).size === 1);

test("a scanned 4x4x4 is solved by its words alone, past its checkpoints", async ({ page }) => {
  test.slow();
  await pretendCamera(page);
  await openApp(page);
  const real = await after(page, SCRAMBLE, SOLVED);
  await button(page, "Enter my cube").tap();
  await afterDoubleTap(page);
  await button(page, "Scan with camera").tap();
  await showFaces(page, asAsked(real));
  await expect(page.locator("#confirmation")).toContainText("Look closely at the centres");
  await page.getByRole("button", { name: /^Solve it in \d+ moves$/ }).tap();

  const [made, nextPlaces] = [[], new Set()];
  let checkpoints = 0;
  for (const length = await read(page, "length"); made.length < length; ) {
    if (await button(page, "It matches").isVisible()) {
      await expectCube(page, await after(page, made.join(" "), real));
      await expect(button(page, "I’m lost")).toBeInViewport();
      if (checkpoints++ === 0) await expectAccessible(page);
      await button(page, "It matches").tap();
    }
    made.push(understood(await page.locator(".instruction p").textContent()));
    nextPlaces.add((await button(page, "Next move").boundingBox()).y);
    await tapNext(page);
  }
  expect(isSolved(await after(page, made.join(" "), real))).toBe(true);
  expect([checkpoints > 1, nextPlaces.size]).toEqual([true, 1]);
  await expect(page.locator(".instruction")).toContainText("Your cube is solved!");
});

test("a pasted scramble offers its size, and the menu has the others", async ({ page }) => {
  await openApp(page);
  await enter(page, SCRAMBLE);
  await button(page, "Use these moves on the 4x4x4").tap();
  await expectCube(page, await after(page, SCRAMBLE, SOLVED));
  await expectAccessible(page);

  await page.getByRole("combobox", { name: "Bigger cubes" }).selectOption("8x8x8");
  await button(page, "Scramble").tap();
  await expect.poll(async () => isSolved(await read(page, "facelets"))).toBe(false);
  await button(page, "Solve").tap();
  await button(page, "Jump to end").tap();
  await page.reload();
  await expect(button(page, "Copy moves")).toBeVisible();
  await expect(button(page, "Step by step")).toBeHidden();
  await expect.poll(async () => (await read(page, "facelets")).length).toBe(384);
  await expect.poll(async () => isSolved(await read(page, "facelets"))).toBe(true);
});
