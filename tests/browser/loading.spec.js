// The module in a page, when its files arrive late, wrongly or not at all.

import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { MIXED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";
import { copyOfDist } from "../support/folders.js";

const files = { "/blank.html": "<!doctype html><title>Blank</title>" };

function solveIn(page) {
  return page.evaluate(async (cube) => {
    const { solve } = await import("./quarterturn.js");
    // Plain letters would not need the widget module.
    return solve(cube.toLowerCase()).then(
      ({ stages }) => `${stages.length} stages`,
      ({ code, message }) => `${code}: ${message}`,
    );
  }, MIXED);
}

for (const file of [
  "quarterturn-widget.wasm",
  "quarterturn-solver.wasm",
  "quarterturn-solver.js",
]) {
  test(`a missing ${file} is named, and the next call finds it`, async ({ page, site }) => {
    const folder = copyOfDist();
    await page.goto(`${(await site({ folder, files })).url}blank.html`);
    renameSync(join(folder, file), join(folder, "away"));
    expect(await solveIn(page)).toMatch(new RegExp(`^load-failed: .*${file}`));
    renameSync(join(folder, "away"), join(folder, file));
    expect(await solveIn(page)).toBe("7 stages");
  });
}

test("a host need not know the type of a wasm file", async ({ page, site }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
  );
  await page.goto(`${(await site({ files })).url}blank.html`);
  expect(await solveIn(page)).toBe("7 stages");
});

test("an abort does not wait for a download", async ({ page, site }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto(`${(await site({ files })).url}blank.html`);
  const names = await page.evaluate(async (cube) => {
    const { scramble, solve } = await import("./quarterturn.js");
    const signal = AbortSignal.timeout(50);
    const calls = [solve(cube, { signal }), scramble({ signal })];
    return Promise.all(calls.map((call) => call.catch((error) => error.name)));
  }, MIXED);
  expect(names).toEqual(["TimeoutError", "TimeoutError"]);
});

test("a browser without wasm SIMD is told so", async ({ page, site }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(`${(await site({ files })).url}blank.html`);
  expect(await solveIn(page)).toMatch(/^load-failed: This browser is too old/);
  await page.evaluate(() => document.body.append(document.createElement("quarter-turn")));
  await expect(page.getByRole("alert")).toContainText("too old");
});

test("a big cube's tables are saved if asked, and loaded after a reload", async ({
  page,
  site,
}) => {
  await page.goto(`${(await site({ files })).url}blank.html`);
  const partsBuilt = async () => {
    await page.reload();
    return page.evaluate(async (moves) => {
      const { applyMoves, solve } = await import("./quarterturn.js");
      const { put } = IDBObjectStore.prototype;
      let saved = 0;
      IDBObjectStore.prototype.put = function (...values) {
        saved++;
        return put.apply(this, values);
      };
      await solve(await applyMoves(moves, null, { size: 4 }), { cache: true });
      return saved;
    }, "Rw U Fw R Uw F Rw2 D Fw' L Uw B");
  };
  const call = (name) =>
    page.evaluate(async (it) => (await import("./quarterturn.js"))[it](), name);
  expect([await partsBuilt(), await partsBuilt()]).toEqual([3, 0]);
  expect(await call("savedTables")).toEqual([]);
  await call("deleteTables");
  expect(await partsBuilt()).toBe(3);
});
