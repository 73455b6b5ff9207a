// Writes a page that asks Trunk for only the named wasm modules, and prints its path.
// The links are those of index.html, so a partial build has the flags of a full one.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { trunkLinks } from "./html.js";

const wanted = process.argv.slice(2);
const links = (readFileSync("index.html", "utf8").match(trunkLinks) ?? [])
  .filter((link) => wanted.some((module) => link.includes(`href="src/wasm/${module}"`)))
  .map((link) => link.replace('href="', 'href="../'));

const page = "target/some-modules.html";
mkdirSync("target", { recursive: true });
writeFileSync(page, `<html><head>${links.join("")}</head><body></body></html>`);
console.log(page);
