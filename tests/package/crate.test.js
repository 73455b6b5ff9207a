import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { applyMoves } from "../../dist/quarterturn.js";
import { MIXED, SOLVED } from "../support/cubes.js";
import { root, run, scratch } from "../support/folders.js";
import { compiling, repository } from "./install.js";

test("another crate depends on ours by git URL, and runs the example natively", async () => {
  const { url } = await repository();
  const folder = scratch({
    "Cargo.toml": `
      [package]
      name = "customer"
      edition = "2024"
      [dependencies]
      quarterturn = { git = "${url}" }
      # As in our own builds, whose compiled dependencies are then reused.
      [profile.dev]
      opt-level = 2
      debug = false`,
    "Cargo.lock": readFileSync(join(root, "Cargo.lock")),
    "src/main.rs": readFileSync(join(root, "examples/solve.rs")),
  });
  const output = await run(folder, ["cargo", "run", "--quiet", "--", MIXED], compiling);
  assert.match(output, /^top-edges /);
  assert.equal(await applyMoves(output.match(/moves: (.*)/)[1], MIXED), SOLVED);
});
