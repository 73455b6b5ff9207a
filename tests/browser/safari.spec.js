// What Safari lacks is taken away from Chromium, to test the fallbacks.

import { expect } from "@playwright/test";
import { test } from "../support/fixtures.js";
import { assertWidgetWorks, hostPage, watchForErrors } from "../support/hosts.js";

const removals = {
  "WebGL on an OffscreenCanvas": () => {
    OffscreenCanvas.prototype.getContext = () => null;
  },
  OffscreenCanvas: () => {
    delete globalThis.OffscreenCanvas;
  },
};

for (const [feature, remove] of Object.entries(removals)) {
  test(`without ${feature}, the cube is still drawn in 3D`, async ({ page, site }) => {
    const { url } = await site({ files: { "/host.html": hostPage("quarterturn.js") } });
    const errors = watchForErrors(page);
    await page.addInitScript(remove);
    await page.goto(`${url}host.html`);
    await assertWidgetWorks(page);
    expect(errors).toEqual([]);
  });
}

test("without element fullscreen, the app's cube fills the window", async ({ page }) => {
  await page.addInitScript(() => {
    delete Element.prototype.requestFullscreen;
    delete Element.prototype.webkitRequestFullscreen;
    delete Document.prototype.fullscreenEnabled;
  });
  await page.goto("/");
  const stage = page.locator("#stage");
  const wholeWindow = { x: 0, y: 0, ...page.viewportSize() };
  await page.getByRole("button", { name: "Fullscreen" }).click();
  await expect.poll(() => stage.boundingBox()).toEqual(wholeWindow);
  await page.keyboard.press("Escape");
  await expect.poll(() => stage.boundingBox()).not.toEqual(wholeWindow);
});
