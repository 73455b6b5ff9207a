// Node is still Node when a test runner dresses it as a page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MIXED } from "../support/cubes.js";
import { dist, runModule } from "../support/folders.js";

const windows = {
  "a class": "class Window {}",
  "a bound function, whose source reads as native": "function Window() {}.bind()",
};

for (const [kind, Window] of Object.entries(windows)) {
  test(`with a page's globals, and Window as ${kind}, Node reads files and starts a worker`, async () => {
    const source = `
      Object.assign(globalThis, { Window: ${Window}, window: globalThis, self: globalThis, document: {} });
      Object.defineProperty(globalThis, Symbol.toStringTag, { value: "Window" });
      let workers = 0;
      process.on("worker", () => workers++);
      const { solve } = await import("./quarterturn.js");
      console.log((await solve("${MIXED.toLowerCase()}")).stages.length, workers);`;
    assert.equal(await runModule(dist, source), "7 1");
  });
}
