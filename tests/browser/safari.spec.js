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
