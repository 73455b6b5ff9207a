// Writes the zip that the Embed page offers: the files that a site copies, and their licences.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { servedFiles } from "./precache.js";

/** It does not start with `quarterturn`, since those files go to npm. */
const name = "widget.zip";
/** A zip holds local time, so this is the same in every time zone. */
const mtime = new Date(2000, 0, 1);

/** @param {string} dist */
export function writeZip(dist) {
  const widget = servedFiles(dist).filter((file) => file.startsWith("quarterturn"));
  const licences = readdirSync(".").filter((file) => file.startsWith("LICENSE-"));
  const files = Object.fromEntries([
    ...widget.map((file) => [file, readFileSync(join(dist, file))]),
    ...licences.sort().map((file) => [file, readFileSync(file)]),
    ["LICENSE-colord", readFileSync("node_modules/colord/LICENSE.md")],
    ["LICENSE-lit-html", readFileSync("node_modules/lit-html/LICENSE")],
  ]);
  writeFileSync(join(dist, name), zipSync(files, { mtime }));
}
