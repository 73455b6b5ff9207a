// What the published wasm files hold.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { dist, root } from "../support/folders.js";

test("no module names the builder's folders", () => {
  const modules = readdirSync(dist).filter((name) => name.endsWith(".wasm"));
  assert.ok(modules.length >= 4);
  const folders = [homedir(), root, process.env.CARGO_HOME].filter((folder) => folder?.length > 1);
  for (const name of modules) {
    const bytes = readFileSync(join(dist, name));
    const named = folders.filter((folder) => bytes.includes(join(folder, "/")));
    assert.deepEqual(named, [], name);
  }
});

test("the scanner fits in 80 KB gzipped", () => {
  const { length } = gzipSync(readFileSync(join(dist, "quarterturn-scanner.wasm")));
  assert.ok(length <= 80_000, `${length} bytes`);
});

test("the solvers use SIMD", () => {
  for (const name of ["quarterturn-solver.wasm", "quarterturn-prover.wasm"]) {
    // The bytes of i8x16.swizzle, which turns a packed cube. A few might be chance.
    const swizzles = readFileSync(join(dist, name), "latin1").split("\xfd\x0e").length - 1;
    assert.ok(swizzles > 10, `${name} has ${swizzles}`);
  }
});
