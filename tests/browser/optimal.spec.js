import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import { MIXED } from "../support/cubes.js";
import { optimalScramble } from "../support/optimal.js";

/** Prepares the small table with `cache`, and tells what happened on the way. */
function prepare(page) {
  return page.evaluate(async () => {
    const { prepare, savedTables } = await import("./quarterturn.js");
    const [phases, notices] = [new Set(), []];
    const onProgress = ({ phase, notice }) => (notice ? notices.push(notice) : phases.add(phase));
    await prepare({ tableMB: 32, cache: true, onProgress });
    return { phases: [...phases], notices, saved: await savedTables() };
  });
}

function lengthInRUF(page) {
  return page.evaluate(async () => {
    const { applyMoves, solve } = await import("./quarterturn.js");
    const cube = await applyMoves("F2 U F2 U' F2 L2 U' L2 D F2 D'");
    return (await solve(cube, { method: "optimal", tableMB: 32, faces: "RUF" })).length;
  });
}

/** Flips a bit of one saved chunk, or removes the chunk. */
function damage(page, index, how) {
  const edit = ([index, how]) =>
    new Promise((resolve) => {
      indexedDB.open("quarterturn-tables").onsuccess = ({ target: { result: database } }) => {
        const chunks = database.transaction("chunks", "readwrite").objectStore("chunks");
        chunks.transaction.oncomplete = () => resolve(database.close());
        chunks.get([32, index]).onsuccess = ({ target: { result: chunk } }) => {
          chunk[1000] ^= 4;
          if (how === "flip") chunks.put(chunk, [32, index]);
          else chunks.delete([32, index]);
        };
      };
    });
  return page.evaluate(edit, [index, how]);
}

async function openPanel(page, text) {
  await page.goto("./");
  await page.getByRole("textbox", { name: "Scramble or stickers" }).fill(text);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByRole("radio", { name: /Shortest/ }).check();
  const panel = page.locator("#proof");
  await panel.getByText("Proof options").click();
  await panel.getByRole("combobox", { name: "Table" }).selectOption("32");
  return panel;
}

async function expectAccessible(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  const { violations } = await page.evaluate(() => axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
}

test("a saved table is loaded, and a damaged or half-written one is built again", async ({
  page,
}) => {
  await page.goto("performance.html");
  expect(await prepare(page)).toEqual({ phases: ["tables", "saving"], notices: [], saved: [32] });
  await page.reload();
  expect((await prepare(page)).phases).toEqual(["loading"]);
  expect(await lengthInRUF(page)).toBe(14);

  for (const [index, how, notices] of [
    [5, "flip", 1],
    [3, "remove", 1],
    [0, "remove", 0],
  ]) {
    await damage(page, index, how);
    await page.reload();
    const outcome = await prepare(page);
    expect(outcome.phases).toContain("tables");
    expect([outcome.notices.length, outcome.saved]).toEqual([notices, [32]]);
  }
  expect(await lengthInRUF(page)).toBe(14);
});

/** Saves a small table of format 1 that is all zeros, and so rules nothing out. */
function saveFirstFormat(page) {
  return page.evaluate(async () => {
    const mix = (sum, word) => {
      const product = BigInt.asUintN(64, (sum ^ word) * 0x9e3779b97f4a7c15n);
      return BigInt.asUintN(64, product << 29n) | (product >> 35n);
    };
    const opening = indexedDB.open("quarterturn-tables", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("chunks");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const chunks = opening.result.transaction("chunks", "readwrite").objectStore("chunks");
    for (let index = 0; index < 8; index++) {
      const chunk = new BigUint64Array(Math.min(2 ** 19, 31_494_104 / 8 - index * 2 ** 19) + 1);
      const start = [1n, 0n, BigInt(index)].reduce(mix, 0n);
      chunk[chunk.length - 1] = chunk.subarray(1).reduce(mix, start);
      chunks.put(new Uint8Array(chunk.buffer), [32, index]);
    }
    await new Promise((resolve) => chunks.transaction.addEventListener("complete", resolve));
    opening.result.close();
  });
}

test("a table of format 1 is loaded, and replaced once a proof is deep", async ({ page }) => {
  await page.goto("performance.html");
  await saveFirstFormat(page);
  const phases = (moves, faces) =>
    page.evaluate(
      async ([moves, faces]) => {
        const { applyMoves, solve } = await import("./quarterturn.js");
        const seen = new Set();
        const onProgress = ({ phase, notice }) => seen.add(notice ?? phase);
        const options = {
          method: "optimal",
          tableMB: 32,
          cache: true,
          workers: 2,
          faces,
          onProgress,
        };
        const { length } = await solve(await applyMoves(moves), options);
        return [length, ...seen];
      },
      [moves, faces],
    );
  expect(await phases("R U F R2 U' F2 R", "RUF")).toEqual([7, "loading", "search"]);
  expect(await phases(optimalScramble(15))).toEqual([15, "search", "tables", "saving"]);
  await page.reload();
  expect(await phases(optimalScramble(15))).toEqual([15, "search", "loading"]);
});

test("of two tabs, one builds and the other loads", async ({ context }) => {
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) await tab.goto("performance.html");
  const outcomes = await Promise.all(tabs.map(prepare));
  expect(outcomes.map(({ phases }) => phases.at(-1)).sort()).toEqual(["loading", "saving"]);
});

test("with storage full or blocked the table still works, and nothing is left", async ({
  page,
  baseURL,
}) => {
  await page.goto("performance.html");
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 10e6 });
  const refused = { notices: [expect.stringContaining("full or blocked")], saved: [] };
  expect(await prepare(page)).toMatchObject(refused);
  await page.evaluate(() => {
    indexedDB.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  expect(await prepare(page)).toMatchObject(refused);
  expect(await lengthInRUF(page)).toBe(14);
});

test("the panel proves a cube, in all faces or in some, and deletes its table", async ({
  page,
}) => {
  const panel = await openPanel(page, "U R L' B2 L' D R' B2 L U' L R2 F2 R2");
  await expect(panel).toContainText("32 MB of storage");
  const prove = panel.getByRole("button", { name: "Prove the shortest" });
  await prove.click();
  await expect(panel.getByRole("status")).toHaveText("Proven: this cube needs 14 moves.");
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await page.reload();
  await expect(page.getByText("14 moves, proven shortest")).toBeVisible();
  await panel.getByText("Proof options").click();

  for (const name of "DLB") await panel.getByRole("checkbox", { name, exact: true }).uncheck();
  await prove.click();
  await expect(panel.getByRole("status")).toHaveText("Proven: in URF, this cube needs 15 moves.");
  await panel.getByRole("checkbox", { name: "F", exact: true }).uncheck();
  await prove.click();
  await expect(panel.getByRole("alert")).toContainText("cannot be solved by turning only UR");

  await panel.getByRole("button", { name: "Delete the saved table (32 MB)" }).click();
  await expect(panel).toContainText("32 MB of storage");
});

test("a search stops, resumes, and outlives its worker's death", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.call === "proof.lead") globalThis.lead = this;
      postMessage.call(this, message);
    };
  });
  const panel = await openPanel(page, MIXED);
  await panel.getByRole("button", { name: "Prove the shortest" }).click();
  await expect(panel).toContainText(/1[5-7] moves at least/);
  await panel.getByRole("button", { name: "Stop" }).click();
  await expectAccessible(page);
  await page.reload();
  await expect(panel).toContainText(/1[5-7] moves at least/);
  await panel.getByRole("button", { name: "Resume" }).click();
  await expect(panel.getByRole("status")).toContainText(/Trying all sequences of 1[5-7] moves/);

  // Between two calls, as it is before the table is ready, a worker's death costs nothing.
  await expect(panel).toContainText(/Each second\s*\d/);
  await page.evaluate(() => lead.dispatchEvent(new ErrorEvent("error", { message: "killed" })));
  await expect(panel.getByRole("alert")).toContainText("The solver stopped");
  await expect(panel).toContainText(/1[5-7] moves at least\s*(18|19|20) moves, best so far/);
  await panel.getByRole("button", { name: "Prove the shortest" }).click();
  await expect(panel.getByRole("status")).toContainText("Trying all sequences");
});

test("two workers share a proof on a page that is not isolated", async ({ page }) => {
  await page.goto("performance.html");
  const outcome = await page.evaluate(
    async ([setup, deep]) => {
      const { applyMoves, prepare, solve } = await import("./quarterturn.js");
      const options = { method: "optimal", tableMB: 32, workers: 2 };
      await prepare(options);
      const { length } = await solve(await applyMoves(setup), options);

      // The lead may finish a shallow cube alone, so a deep one runs until the helper has had shares.
      const stop = new AbortController();
      const { postMessage } = Worker.prototype;
      let shares = 0;
      Worker.prototype.postMessage = function (message) {
        postMessage.call(this, message);
        if (message.options?.sizes && ++shares === 5) setTimeout(() => stop.abort("helped"));
      };
      const ending = await solve(deep, { ...options, signal: stop.signal }).catch(
        (reason) => reason,
      );
      return { length, ending, crossOriginIsolated };
    },
    [optimalScramble(14), MIXED],
  );
  expect(outcome).toEqual({ length: 14, ending: "helped", crossOriginIsolated: false });
});

test("the performance test shows each depth and the totals", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("performance.html");
  for (const [name, value] of Object.entries({ Mixing: "14", Cubes: "3", Table: "32" })) {
    await page.getByRole("combobox", { name }).selectOption(value);
  }
  await page.getByRole("button", { name: "Run the test" }).click();
  await expect(page.getByRole("status")).toContainText(/^3 proven in .* nodes/);
  await expect(page.getByRole("rowheader", { name: "13" }).first()).toBeVisible();
  await expect(page.getByRole("rowheader", { name: "All" })).toHaveCount(3);
  await expectAccessible(page);
});
