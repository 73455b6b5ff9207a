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
  import { check, type QuarterTurnEventMap, type QuarterturnError, type Solution, scan, solve } from "quarterturn";
  const solution: Solution = await solve("", { method: "short", onProgress: ({ best }) => best?.moves });
  const stickers: number[] = (await check("")).problems[0].stickers;
  const position = (error: QuarterturnError): number | undefined => error.position;
  const shown: string | undefined = document.querySelector("quarter-turn")?.facelets;
  const onMove = ({ detail }: QuarterTurnEventMap["move"]) => detail.index;
  document.querySelector("quarter-turn")?.removeEventListener("move", onMove);
  const unsure: number[] = (await scan.cube([new Image(), { width: 1, height: 1, data: [0, 0, 0, 0] }])).unsure;
  const chosen = (method: "short" | "beginner") => solve("", { method, onProgress: () => {} });
  const named: string | undefined = (await solve("", { method: "roux" })).stages[0].steps[0].case;
  const any = (method: "short" | "cfop") => solve("", { method });
  // @ts-expect-error There is no such method.
  await solve("", { method: "fastest" });
  // @ts-expect-error A length is a number.
  const length: string = solution.length;`;

const jsx = (hooks) => `
  import { useRef } from "${hooks}";
  import type { QuarterTurnElement } from "quarterturn";
  const ref = useRef<QuarterTurnElement>(null);
  <quarter-turn key="a" ref={ref} style={{ width: 200 }} alg="R" loop={false} size="2" speed={2}
    camera={[30, 20]} labels={{ Play: "Los" }} onmove={({ detail }) => detail.index.toFixed()} />;
  // @ts-expect-error There is no such view.
  <quarter-turn view="4d" />;`;

const declaredByHost = (framework) => `
  import type {} from "quarterturn";
  declare module "${framework}" {
    namespace JSX {
      interface IntrinsicElements { "quarter-turn": { alg?: string; own?: string } }
    }
  }
  <quarter-turn own="" />;`;

function typeCheck(folder, ...args) {
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  return run(folder, [join(root, "node_modules/.bin/tsc"), ...flags, ...args]);
}

async function assertInstalls(source) {
  const folder = await projectWith(source, { "typed.ts": typed });
  assert.equal(await runModule(folder, solving), "true");
  await typeCheck(folder, "typed.ts");
}

test("the tarball of npm pack installs, solves and has types", async () => {
  await assertInstalls(await pack());
});

for (const [framework, types, hooks] of [
  ["react", "@types/react@19.1.0", "react"],
  ["preact", "preact@10.26.4", "preact/hooks"],
]) {
  test(`the tag has types in ${framework}'s JSX`, async () => {
    const files = { "tag.tsx": jsx(hooks), "own.tsx": declaredByHost(framework) };
    const folder = await projectWith(await pack(), files);
    await run(folder, ["npm", "install", "--prefer-offline", "--ignore-scripts", types]);
    for (const file of Object.keys(files)) {
      await typeCheck(folder, "--jsx", "react-jsx", "--jsxImportSource", framework, file);
    }
  });
}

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
