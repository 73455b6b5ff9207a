// Each test runs in a process of its own, which must end by itself.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { MIXED } from "../support/cubes.js";
import { copyOfDist, dist, runModule, writeFiles } from "../support/folders.js";

function withModule(folder, source, ...flags) {
  const imports = `import * as fs from "node:fs"; import * as cube from "./quarterturn.js";`;
  return runModule(folder, `${imports} const MIXED = "${MIXED}"; ${source}`, ...flags);
}

function moduleCopy() {
  const folder = copyOfDist();
  writeFiles(folder, { "package.json": '{ "type": "module" }' });
  return folder;
}

test("the process waits for a pending call, and no longer", async () => {
  const source = `
    await cube.scramble();
    cube.solve(MIXED, { macros: false }).then(({ stages }) => console.log(stages.length));`;
  assert.equal(await withModule(dist, source), "7");
});

test("the process ends after a refusal or an abort", async () => {
  const refused = `cube.solve("UUU").catch((error) => console.log(error.code));`;
  assert.equal(await withModule(dist, refused), "invalid-cube");
  const aborted = `
    const stop = new AbortController();
    cube.solve(MIXED, { macros: false, signal: stop.signal, onProgress: () => stop.abort() })
      .catch((error) => console.log(error.name));`;
  assert.equal(await withModule(dist, aborted), "AbortError");
});

for (const file of [
  "quarterturn-widget.wasm",
  "quarterturn-solver.wasm",
  "quarterturn-solver.js",
]) {
  test(`a missing ${file} is named, and the next call finds it`, async () => {
    const source = `
      fs.renameSync("${file}", "away");
      await cube.solve(MIXED.toLowerCase()).catch((error) => console.log(error.code, error.message));
      fs.renameSync("away", "${file}");
      console.log((await cube.solve(MIXED.toLowerCase())).stages.length);`;
    assert.match(
      await withModule(moduleCopy(), source),
      new RegExp(`^load-failed .*${file}.*\n7$`),
    );
  });
}

test("scrambling and solving plain letters need no widget module, and checking no solver", async () => {
  const [noWidget, noSolver] = [moduleCopy(), moduleCopy()];
  rmSync(join(noWidget, "quarterturn-widget.wasm"));
  rmSync(join(noSolver, "quarterturn-solver.wasm"));
  assert.equal(
    await withModule(
      noWidget,
      "console.log((await cube.solve((await cube.scramble()).facelets)).order)",
    ),
    "URFDLB",
  );
  assert.equal(await withModule(noSolver, "console.log((await cube.check(MIXED)).valid)"), "true");
});

test("a worker that dies fails its call, and another takes the next", async () => {
  const source = `
    let worker;
    process.on("worker", (started) => (worker = started));
    await cube.solve(MIXED, { macros: false, onProgress: () => worker.terminate() })
      .catch((error) => console.log(error.code));
    console.log((await cube.solve(MIXED)).stages.length);`;
  assert.equal(await withModule(dist, source), "solver-failed\n7");
});

test("many searches without macros fit in the memory of a few", async () => {
  const source = `
    const { facelets } = await cube.scramble({ seed: 5 });
    const calls = Array.from({ length: 10 }, () => cube.solve(facelets, { macros: false }));
    console.log(new Set((await Promise.all(calls)).map(({ moves }) => moves)).size);`;
  assert.equal(await withModule(dist, source, "--wasm-max-mem-pages=1024"), "1");
});

test("where Node may not start workers, the caller's thread solves", async () => {
  const known = process.allowedNodeEnvironmentFlags.has("--permission");
  const flags = [known ? "--permission" : "--experimental-permission", "--allow-fs-read=*"];
  const source = "console.log((await cube.solve(MIXED)).stages.length);";
  assert.equal(await withModule(dist, source, ...flags), "7");
});
