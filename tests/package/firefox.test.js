// Firefox has WebGL2 only with a display, so scripts/test gives it a virtual one on Linux.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { browserPath } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { dist, scratch } from "../support/folders.js";
import {
  assertScannerWorks,
  assertWidgetWorks,
  assertWorkersShareATable,
  hostPage,
  installApp,
  watchForErrors,
} from "../support/hosts.js";

/** Ubuntu's Firefox is a snap, which cannot see a profile in /tmp. */
const snapHome = join(homedir(), "snap/firefox/common");

test("in Firefox a widget from another origin draws, solves and scans, and the app starts and shares a table", async (t) => {
  const ours = await serve(dist, { headers: { "access-control-allow-origin": "*" } });
  const host = await serve(dist, {
    files: { "/index.html": hostPage(`${ours.url}quarterturn.js`) },
  });
  t.after(() => [ours, host].map((server) => server.close()));
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: browserPath("firefox"),
    userDataDir: scratch({}, existsSync(snapHome) ? snapHome : undefined),
    headless: false,
  });
  t.after(() => browser.close());

  // Leaving a page cuts its downloads short, which Firefox logs as the service worker's error.
  // So each visit has a tab of its own.
  const errors = [];
  async function inNewTab(visit) {
    const page = await browser.newPage();
    errors.push(watchForErrors(page));
    await visit(page);
  }

  await inNewTab(async (page) => {
    await page.goto(host.url);
    await assertWidgetWorks(page);
    await assertScannerWorks(page);
  });
  for (const isStored of [false, true]) {
    await inNewTab(async (page) => {
      await installApp(page, ours.url);
      await page.waitForSelector('[data-sticker="53"], >>> [data-sticker="53"]');
      assert.equal(await page.evaluate(() => crossOriginIsolated), isStored);
    });
  }
  await inNewTab((page) => assertWorkersShareATable(page, ours.url));
  assert.deepEqual(errors.flat(), []);
});
