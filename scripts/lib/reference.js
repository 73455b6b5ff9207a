// Renders docs/ into dist/docs/, so that wherever the app is served, its reference is too.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Marked, Renderer } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

/** What a site's owner looks up. The other pages are reached from these. */
const MENU = ["element", "module", "frameworks", "hosting"];

const markdown = new Marked(gfmHeadingId(), {
  renderer: {
    link(link) {
      // The source is not served.
      if (link.href.startsWith("../")) return this.parser.parseInline(link.tokens);
      const href = link.href.replace(/^([\w-]+)\.md\b/, "$1.html");
      return Renderer.prototype.link.call(this, { ...link, href });
    },
  },
  hooks: {
    // They scroll sideways on a phone, which a keyboard must be able to do too.
    postprocess: (html) => html.replace(/<(table|pre)>/g, '<$1 tabindex="0">'),
  },
});

/** @param {string} name */
const source = (name) => readFileSync(`docs/${name}.md`, "utf8");

/** @param {string} name */
const title = (name) => source(name).match(/^# (.*)/)?.[1];

/** @param {string} name */
function page(name) {
  const menu = MENU.map(
    (other) =>
      `<a href="${other}.html"${other === name ? ' aria-current="page"' : ""}>${other[0].toUpperCase() + other.slice(1)}</a>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title(name)} · Quarterturn</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="../reference.css">
<header class="site-header">
  <a class="brand" href="../embed.html"><img src="../icon.svg" alt="" width="26" height="26"><span>Quarterturn</span></a>
  <nav>${menu.join("")}</nav>
</header>
<main class="page">${markdown.parse(source(name))}</main>
</html>
`;
}

/** @param {string} dist */
export function writeReference(dist) {
  mkdirSync(join(dist, "docs"), { recursive: true });
  for (const file of readdirSync("docs").filter((file) => file.endsWith(".md"))) {
    const name = basename(file, ".md");
    writeFileSync(join(dist, "docs", `${name}.html`), page(name));
  }
}
