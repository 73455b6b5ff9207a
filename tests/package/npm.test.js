import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, run, runModule } from "../support/folders.js";
import { compiling, pack, projectWith, repository } from "./install.js";

const solving = `
  import { applyMoves, scramble, solve } from "quarterturn";
  const { facelets } = await scramble({ seed: 1 });
  const { moves } = await solve(facelets);
  console.log((await applyMoves(moves, facelets)) === (await applyMoves("")));`;

const typed = `
  import { check, type QuarterturnError, type Solution, solve } from "quarterturn";
  const solution: Solution = await solve("", { method: "short", onProgress: ({ best }) => best?.moves });
  const stickers: number[] = (await check("")).problems[0].stickers;
  const position = (error: QuarterturnError): number | undefined => error.position;
  const shown: string | undefined = document.querySelector("quarter-turn")?.facelets;
  // @ts-expect-error There is no such method.
  await solve("", { method: "fastest" });
  // @ts-expect-error A length is a number.
  const length: string = solution.length;`;

async function assertInstalls(source) {
  const folder = await projectWith(source, { "typed.ts": typed });
  assert.equal(await runModule(folder, solving), "true");
  const tsc = join(root, "node_modules/.bin/tsc");
  await run(folder, [
    tsc,
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "typed.ts",
  ]);
}

test("the tarball of npm pack installs, solves and has types", async () => {
  await assertInstalls(await pack());
});

test("so does a git URL, which has no dist/ until prepare builds it", async () => {
  const { folder, url } = await repository();
  assert.ok(!existsSync(join(folder, "dist")));
  await assertInstalls(`git+${url}`);
});

test("when our scripts install the npm tools, prepare does not run", async () => {
  const { folder } = await repository();
  await run(folder, ["bash", "-c", ". scripts/lib/tools.sh && need_npm_tools"], compiling);
  assert.ok(existsSync(join(folder, "node_modules/esbuild")));
  assert.ok(!existsSync(join(folder, "dist")));
});
