// A proof that goes on in another process, as it would after a reload.

import assert from "node:assert/strict";
import { test } from "node:test";
import { applyMoves, solve } from "../../dist/quarterturn.js";
import { SOLVED } from "../support/cubes.js";
import { dist, runModule } from "../support/folders.js";
import { optimalScramble } from "../support/optimal.js";

const small = { method: "optimal", tableMB: 32 };
const cube = await applyMoves(optimalScramble(16, 2));

const stopped = JSON.parse(
  await runModule(
    dist,
    `import { solve } from "./quarterturn.js";
    const stop = new AbortController();
    // A checkpoint comes by the clock, but also with the first report of each call.
    const options = { ...${JSON.stringify(small)}, workers: 2 };
    const onProgress = (p) => p.depth === 15 && p.fraction > 0 && stop.abort();
    await solve("${cube}", { ...options, signal: stop.signal, onProgress }).catch(() => {});
    const first = (progress) => { throw progress; };
    console.log(JSON.stringify(await solve("${cube}", { ...options, onProgress: first }).catch((p) => p)));`,
  ),
);

function firstReport(cube, options) {
  const onProgress = (progress) => {
    throw progress;
  };
  return solve(cube, { ...small, ...options, onProgress }).catch((progress) => progress);
}

test("a checkpoint that is damaged, or is another search's, is ignored", async () => {
  const resume = stopped.checkpoint;
  assert.match(resume, /^[\w-]{100,8000}$/);
  const flipped = resume.slice(0, 500) + (resume[500] === "A" ? "B" : "A") + resume.slice(501);
  for (const [searched, options] of [
    [cube, { resume: flipped }],
    [cube, { resume: resume.slice(0, -4) }],
    [cube, { resume: "" }],
    [cube, { resume, faces: "URFDL" }],
    [cube, { resume, goal: await applyMoves("U") }],
    [await applyMoves("U", cube), { resume }],
  ]) {
    const { depth = 0 } = await firstReport(searched, options);
    assert.ok(depth < 2);
  }
  await assert.rejects(solve(cube, { ...small, resume: 7 }), { code: "bad-option" });
});

test("a fresh worker goes on within the depth, to the published length", async () => {
  const reports = [];
  const onProgress = (progress) => progress.phase === "search" && reports.push(progress);
  const solution = await solve(cube, { ...small, resume: stopped.checkpoint, onProgress });
  assert.deepEqual([solution.length, solution.optimal], [16, true]);
  assert.equal(await applyMoves(solution.moves, cube), SOLVED);

  const [{ depth, nodes, best, fraction }] = reports;
  assert.deepEqual([depth, nodes, best], [15, stopped.nodes, stopped.best]);
  assert.ok(fraction > 0 && Math.abs(fraction - stopped.fraction) < 1e-9);
  for (const [i, report] of reports.slice(1).entries()) {
    const before = reports[i];
    assert.ok(report.nodes >= before.nodes && report.elapsedMs >= before.elapsedMs);
    assert.ok(report.depth > before.depth ? report.checkpoint : report.fraction >= before.fraction);
  }
});
