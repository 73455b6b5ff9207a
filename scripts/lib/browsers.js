// Finds the browsers that are installed, so that no test tool has to download its own.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const programs = {
  chromium: [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "Chromium.app/Contents/MacOS/Chromium",
    "Google Chrome.app/Contents/MacOS/Google Chrome",
  ],
  firefox: ["firefox-esr", "firefox", "Firefox.app/Contents/MacOS/firefox"],
  webkit: ["WebKitWebDriver"],
};

/** @param {keyof typeof programs} browser */
export function findBrowser(browser) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  folders.push("/Applications", join(homedir(), "Applications"));
  // Ubuntu has stand-ins for Chromium and Firefox, which fail until the snap is installed.
  const runs = (/** @type {string} */ path) =>
    browser === "webkit" || spawnSync(path, ["--version"]).status === 0;
  return programs[browser]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path) && runs(path));
}

/** @param {keyof typeof programs} browser */
export function browserPath(browser) {
  const found = findBrowser(browser);
  if (!found) throw new Error(`${programs[browser][0]} is not installed; scripts/test installs it`);
  return found;
}

/** Playwright's launch options. Without a GPU, WebGL2 needs the software renderer. */
export function chromiumOptions() {
  return { executablePath: browserPath("chromium"), args: ["--enable-unsafe-swiftshader"] };
}
