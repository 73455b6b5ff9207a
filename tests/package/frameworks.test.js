// The components of docs/frameworks.md, as they are written there, in one project that has them all.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium, expect } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { SOLVED } from "../support/cubes.js";
import { root, run } from "../support/folders.js";
import { hostPage, watchForErrors } from "../support/hosts.js";
import { compiling, pack, projectWith } from "./install.js";

const PACKAGES = [
  ...["react@19.3.1", "react-dom@19.3.1", "@types/react@19.3.4"],
  ...["vue@3.5.48", "vue-tsc@3.4.5", "@vitejs/plugin-vue@6.1.2"],
  ...["svelte@5.63.0", "svelte-check@4.8.2", "@sveltejs/vite-plugin-svelte@7.4.0"],
  ...["vite@8.4.5", "typescript@5.9.3"],
];

const docs = readFileSync(join(root, "docs/frameworks.md"), "utf8");
const block = (language) => docs.match(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "ms"))[1];

const main = `
  import { createElement } from "react";
  import { createRoot } from "react-dom/client";
  import { mount } from "svelte";
  import { createApp } from "vue";
  import InSvelte from "./Algorithm.svelte";
  import InReact from "./Algorithm.tsx";
  import InVue from "./Algorithm.vue";
  const props = { alg: "R U'" };
  createRoot(document.querySelector("#React")).render(createElement(InReact, props));
  createApp(InVue, props).mount("#Vue");
  mount(InSvelte, { target: document.querySelector("#Svelte"), props });`;

const frameworks = ["React", "Vue", "Svelte"];
const compilerOptions = { strict: true, skipLibCheck: true, noEmit: true, jsx: "react-jsx" };
const folder = await projectWith(await pack(), {
  "index.html": hostPage("/src/main.js", frameworks.map((id) => `<p id="${id}"></p>`).join("")),
  "src/main.js": main,
  "src/Algorithm.tsx": block("tsx"),
  "src/Algorithm.vue": block("vue"),
  "src/Algorithm.svelte": block("svelte"),
  "vue.config.ts": block("ts"),
  "vite.config.js": `
    import { svelte } from "@sveltejs/vite-plugin-svelte";
    import vue from "./vue.config.ts";
    export default { plugins: [...vue.plugins, svelte()] };`,
  "svelte.config.js": "export default {};",
  "tsconfig.json": JSON.stringify({
    compilerOptions: { ...compilerOptions, module: "preserve", target: "es2022" },
    include: ["src"],
  }),
});
const install = ["npm", "install", "--prefer-offline", "--ignore-scripts", "--no-audit"];
await run(folder, [...install, ...PACKAGES], compiling);

const tool = (name, ...args) => run(folder, [join(folder, "node_modules/.bin", name), ...args]);
// vue-tsc checks the TSX too.
const checks = Promise.allSettled([tool("vue-tsc"), tool("svelte-check", "--fail-on-warnings")]);
await tool("vite", "build");
const server = await serve(join(folder, "dist"));
const browser = await chromium.launch(chromiumOptions());
after(() => Promise.all([browser.close(), server.close()]));
const page = await browser.newPage();
const errors = watchForErrors(page);
await page.goto(server.url);

test("their types are right", async () => {
  for (const { reason } of await checks) assert.ifError(reason);
});

for (const name of frameworks) {
  test(`${name} gives the element its moves, calls it and hears it`, async () => {
    const component = page.locator(`#${name}`);
    await component.getByRole("button", { name: "Show me" }).click();
    await expect(component.locator("output")).toHaveText("U'", { timeout: 30_000 });
    await expect(component.locator("quarter-turn")).toHaveJSProperty("facelets", SOLVED);
    assert.deepEqual(errors, []);
  });
}
