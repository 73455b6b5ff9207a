// Finds the browsers that are installed, so that no test tool has to download its own.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string[]} names */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH; scripts/test installs it`);
  return found;
}

/** Playwright's launch options. Without a GPU, WebGL2 needs the software renderer. */
export function chromiumOptions() {
  return {
    executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
    args: ["--enable-unsafe-swiftshader"],
  };
}
