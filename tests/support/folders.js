// Scratch folders outside the checkout, and programs run in them.

import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const dist = join(root, "dist");

const made = [];
process.on("exit", () => {
  for (const folder of made) rmSync(folder, { recursive: true, force: true });
});

/** A new folder with these files, which is deleted when the tests end. */
export function scratch(files = {}, parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "quarterturn-"));
  made.push(folder);
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** A copy of the release that a test may damage. */
export function copyOfDist() {
  const folder = scratch();
  cpSync(dist, folder, { recursive: true });
  return folder;
}

/** Runs a program and gives its output. It must end by itself, and well. */
export async function run(cwd, [program, ...args], { timeout = 60_000, env } = {}) {
  const options = { cwd, timeout, env: { ...process.env, ...env }, maxBuffer: 1 << 26 };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  });
  return stdout.trim();
}

export function runModule(cwd, source, ...flags) {
  return run(cwd, [process.execPath, ...flags, "--input-type=module", "--eval", source]);
}
