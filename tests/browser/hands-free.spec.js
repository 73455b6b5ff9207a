// From the first screen to following by ear. The rules of the pace are tested in Rust.

import { expect } from "@playwright/test";
import { button, enter, enterByHand, expectAccessible, openApp, sticker } from "../support/app.js";
import { MIXED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

/** Gives the page these voices, which speak until `said.at(-1).onend()` is called. */
const useVoices = (page, voices) =>
  page.addInitScript((voices) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: (utterance) => window.said.push(utterance),
    });
  }, voices);

const ONLINE = { name: "online", lang: "en-US", localService: false, default: true };
const LOCAL = { name: "local", lang: "en-GB", localService: true };

test("a 2x2x2 entered face by face is confirmed and followed with one tap", async ({ page }) => {
  const primary = page.locator("[data-primary]:visible");
  await openApp(page);
  await expect(primary).toHaveText(["Enter my cube"]);
  await enterByHand(page);
  await page.getByRole("radio", { name: "2x2x2" }).check();
  await sticker(page, 8).focus();
  // After R, in the order of guided entry.
  await page.keyboard.type("gygyrrrrwbwboooowgwgybyb");
  await expect(primary).toHaveText(["Solve it in 1 move"]);
  await expect(primary).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await primary.click();
  await button(page, "Next move").click();
  await expect(page.getByText("Your cube is solved")).toBeVisible();
  await expect(primary).toHaveText(["Enter my cube"]);
});

test("a local voice speaks each move, the next comes after it, and a hidden tab pauses", async ({
  page,
}) => {
  await useVoices(page, [ONLINE, LOCAL]);
  await openApp(page);
  await enter(page, MIXED);
  await button(page, "Step by step").click();
  await page.getByLabel("Speak").check();
  await page.getByLabel("Pace").selectOption("2");
  await expect(button(page, "Pause")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".countdown")).toHaveCount(0);
  await page.evaluate("said.at(-1).onend()");
  await expect(page.locator(".countdown")).toBeVisible();
  await expect(page.getByText("Move 2 of")).toBeVisible();
  expect(await page.evaluate("said.at(-1)")).toMatchObject({
    text: await page.locator(".instruction p").textContent(),
    voice: LOCAL,
  });
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(button(page, "Resume")).toBeVisible();
});

test("an online voice is not used, and the page says so", async ({ page }) => {
  await useVoices(page, [ONLINE]);
  await openApp(page);
  await enter(page, "R U");
  await button(page, "Step by step").click();
  await page.getByLabel("Speak").check();
  await expect(page.getByText("no English voice")).toBeVisible();
  expect(await page.evaluate("said")).toEqual([]);
});
