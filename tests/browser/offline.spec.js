// The app installs, works offline, and updates all at once.

import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { writeServiceWorker } from "../../scripts/lib/precache.js";
import { chooseSpeedMethod } from "../support/app.js";
import { test } from "../support/fixtures.js";
import { copyOfDist } from "../support/folders.js";
import { optimalScramble } from "../support/optimal.js";

test.use({ serviceWorkers: "allow" });

async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Marks a page and a late-loaded file as belonging to a release. */
async function release(folder, name) {
  appendFileSync(join(folder, "index.html"), `<!-- release ${name} -->`);
  appendFileSync(join(folder, "quarterturn-solver.js"), `// release ${name}\n`);
  await writeServiceWorker(folder);
}

/** The releases of the page that is showing and of the file that it would now be given. */
function releasesSeen(page) {
  const seen = page.evaluate(async () => {
    const html = new XMLSerializer().serializeToString(document);
    const worker = await (await fetch("quarterturn-solver.js")).text();
    return [html, worker].map((text) => text.match(/release \w+/g).at(-1)).join(", ");
  });
  return seen.catch(() => "reloading");
}

/** Looks for an update, and gives the state in which its installation ends. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state ?? "redundant";
  });
}

/** Chromium may hold an update until the old worker stops, which an idle one under a debugger does not. */
async function stopServiceWorkers(page) {
  const debug = await page.context().newCDPSession(page);
  await debug.send("ServiceWorker.enable");
  await debug.send("ServiceWorker.stopAllWorkers");
}

function storedFiles(page) {
  return page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = name ? await (await caches.open(name)).keys() : [];
    return requests.map(({ url }) => url).sort();
  });
}

function clearCaches(page) {
  return page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
}

test("the manifest lets the app be installed", async ({ page, site }) => {
  await visit(page, (await site()).url);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("after one visit the app scrambles and solves offline", async ({ page, site }) => {
  const server = await site();
  await visit(page, server.url);
  server.close();
  await page.goto(`${server.url}?from=home-screen`);
  await page.getByRole("button", { name: "Scramble", exact: true }).click();
  const cube = page.locator("quarter-turn").first();
  const isSolved = () => cube.evaluate(({ facelets }) => /^(?:(.)\1{8}){6}$/.test(facelets));
  await expect.poll(isSolved).toBe(false);
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await expect(page.getByRole("button", { name: "Pause" }).first()).toBeVisible();
  await page.getByRole("button", { name: "Jump to end" }).first().click();
  await expect.poll(isSolved).toBe(true);
  await chooseSpeedMethod(page, "Roux");
  await expect(page.getByRole("heading", { name: "First block" })).toBeVisible();
  await page.getByRole("link", { name: "Analyse" }).click();
  await page.getByRole("textbox", { name: "Scramble or stickers" }).fill("R U F");
  await expect(page.locator("#lengths").getByRole("button").first()).toBeVisible();
});

test("a cleared cache is filled again, each time", async ({ page, site }) => {
  const server = await site();
  await visit(page, server.url);
  const whole = await storedFiles(page);
  expect(whole).toContain(`${server.url}quarterturn-prover.wasm`);
  for (const _ of ["once", "again"]) {
    await clearCaches(page);
    await page.reload();
    await expect.poll(() => storedFiles(page)).toEqual(whole);
  }
  server.close();
  await page.goto(`${server.url}embed.html`);
  await expect(page.locator("#snippet")).toContainText("<quarter-turn");
});

test("a cleared cache is not filled from another release", async ({ page, site }) => {
  const folder = copyOfDist();
  await release(folder, "one");
  await visit(page, (await site({ folder })).url);
  await clearCaches(page);
  await release(folder, "two");
  await page.reload();
  await expect.poll(() => releasesSeen(page)).toBe("release two, release two");
  expect(await update(page)).toBe("installed");
  // That one is the waiting release's own.
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("an update waits until no page runs the old release", async ({ page, site }) => {
  const folder = copyOfDist();
  await release(folder, "one");
  const { url } = await site({ folder });
  await visit(page, url);
  await release(folder, "two");
  expect(await update(page)).toBe("installed");

  const secondTab = await page.context().newPage();
  await visit(secondTab, url);
  expect(await update(secondTab)).toBe("installed");
  for (const tab of [page, secondTab])
    expect(await releasesSeen(tab)).toBe("release one, release one");

  await secondTab.close();
  const seesTheUpdate = () =>
    expect.poll(() => releasesSeen(page), { timeout: 5000 }).toBe("release two, release two");
  // The service worker may learn a moment late that the tab has closed.
  await expect(async () => {
    await page.reload();
    await seesTheUpdate().catch(() => stopServiceWorkers(page).then(seesTheUpdate));
  }).toPass();
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a release that is only half uploaded is not taken", async ({ page, site }) => {
  const folder = copyOfDist();
  await release(folder, "one");
  await visit(page, (await site({ folder })).url);
  await release(folder, "two");
  appendFileSync(join(folder, "quarterturn-solver.wasm"), "not the file that was built");
  expect(await update(page)).toBe("redundant");
  await page.reload();
  expect(await releasesSeen(page)).toBe("release one, release one");
});

test("from the second visit the app is isolated, and its cores share one table unasked", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
    const { postMessage } = Worker.prototype;
    globalThis.calls = {};
    Worker.prototype.postMessage = function (message, ports) {
      calls[message.call] = (calls[message.call] ?? new Set()).add(this);
      postMessage.call(this, message, ports);
    };
  });
  await visit(page, "./");
  await page.getByRole("textbox", { name: "Scramble or stickers" }).fill(optimalScramble(17));
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await page.getByRole("radio", { name: /Shortest/ }).check();
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);

  await page.reload();
  await page.getByRole("button", { name: "Prove the shortest" }).click();
  await expect(page.getByText("Proven: this cube needs 17 moves.")).toBeVisible({
    timeout: 60_000,
  });
  const workersGiven = (call) => page.evaluate((call) => calls[call]?.size ?? 0, call);
  expect(await Promise.all(["proof.search", "table.load"].map(workersGiven))).toEqual([2, 0]);
});
