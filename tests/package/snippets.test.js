// Runs every `js` and `html` block of the README and the docs. The `rust` blocks are doctests,
// and frameworks.test.js has the components.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { dist, root, runModule } from "../support/folders.js";
import { hostPage, WIDGET, watchForErrors } from "../support/hosts.js";

const documents = [
  ...readdirSync(root),
  ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`),
];
const snippets = documents
  .filter((name) => name.endsWith(".md"))
  .flatMap((name) => {
    const text = readFileSync(join(root, name), "utf8");
    return [...text.matchAll(/^```(js|html|sh)\n(.*?)^```/gms)].map(
      ({ 1: language, 2: code, index }) => ({
        place: `${name}:${text.slice(0, index).split("\n").length}`,
        language,
        code,
      }),
    );
  });

const browser = await chromium.launch(chromiumOptions());
after(() => browser.close());

/** A comment `// => text` promises a line of the output. */
function assertPrinted(code, lines) {
  for (const [, promised] of code.matchAll(/\/\/ => (.*)/g)) {
    assert.ok(lines.includes(promised), `expected ${promised} among:\n${lines.join("\n")}`);
  }
}

async function runInPage(t, body, script = "") {
  const files = { "/snippet.js": script };
  const server = await serve(dist, { files, headers: { "access-control-allow-origin": "*" } });
  t.after(server.close);
  const imports = `<script type="importmap">{ "imports": { "quarterturn": "./quarterturn.js" } }</script>`;
  files["/snippet.html"] = hostPage("quarterturn.js", body).replace("<script", `${imports}<script`);

  const page = await browser.newPage({ serviceWorkers: "block" });
  t.after(() => page.close());
  const errors = watchForErrors(page);
  const lines = [];
  page.on("console", (message) => lines.push(message.text()));
  // A widget's `error` does not bubble, but it can be caught on its way down.
  await page.addInitScript(() =>
    addEventListener(
      "error",
      (event) => console.error(String(event.detail ?? event.message)),
      true,
    ),
  );
  await page.goto(`${server.url}snippet.html`);
  await page.evaluate(async () => {
    await import("./snippet.js");
    await Promise.all([...document.querySelectorAll("quarter-turn")].map((widget) => widget.ready));
  });
  await page.waitForLoadState("networkidle");
  assert.deepEqual(errors, []);
  return lines;
}

/** Running these would start this very test again, so the files that they name must at least exist. */
function assertScriptsExist(code) {
  for (const [path] of code.matchAll(/\b(scripts|tests)\/[\w./-]+\w/g))
    readFileSync(join(root, path));
}

test("the docs have snippets of each kind", () => {
  assert.deepEqual(
    new Set(snippets.map(({ language }) => language)),
    new Set(["js", "html", "sh"]),
  );
});

for (const { place, language, code } of snippets) {
  test(place, async (t) => {
    if (language === "sh") assertScriptsExist(code);
    else if (language === "html") assertPrinted(code, await runInPage(t, code));
    else if (code.includes("document")) assertPrinted(code, await runInPage(t, WIDGET, code));
    // Inside the checkout, the package imports itself by name.
    else assertPrinted(code, (await runModule(root, code)).split("\n"));
  });
}
