// Turns what wasm-bindgen made of the widget module into the two parts that are published.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findDeferred } from "./linked.js";
import { constantsOf } from "./module.js";
import { withoutRelocations } from "./sections.js";
import { forgetPlaces, shrink } from "./shrink.js";
import { isDeferred, split, takeConstants } from "./split.js";

function readLinked() {
  const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"]);
  const { target_directory: target } = JSON.parse(metadata.toString());
  return readFileSync(join(target, "wasm32-unknown-unknown/small/widget.wasm"));
}

/**
 * The parts and the glue know each other by numbers. With this among their names, a browser refuses
 * to join those of two builds, as from a stale cache.
 * @param {Buffer} bytes
 */
const buildOf = (bytes) => `_${createHash("sha256").update(bytes).digest("hex").slice(0, 6)}`;

/** @param {string} folder Where `#wasm/*` leads. */
export function finish(folder) {
  const [wasm, script] = ["widget_bg.wasm", "widget.js"].map((name) => join(folder, name));
  const whole = withoutRelocations(readFileSync(wasm));
  const build = buildOf(whole);
  const [linked, memory] = [readLinked(), constantsOf(whole)];
  if (!linked.includes(memory.constants)) throw new Error("Cargo has linked another widget module");
  const { addresses, slots } = findDeferred(linked, isDeferred);
  forgetPlaces(memory);
  const constants = takeConstants(memory, addresses);
  const small = shrink(whole, readFileSync(script, "utf8"), build);
  const { first, second, glue } = split(small.bytes, small.glue, build, { constants, slots });
  writeFileSync(wasm, first);
  writeFileSync(script, glue);
  // A character for each byte gzips smaller than base64.
  const text = JSON.stringify(Buffer.from(second).toString("latin1"));
  writeFileSync(join(folder, "deferred.js"), `export default /** @type {string} */ (${text});\n`);
}

/**
 * The scanner stays in one piece, and is only made small.
 * @param {string} folder
 */
export function finishScanner(folder) {
  const [wasm, script] = ["scanner_bg.wasm", "scanner.js"].map((name) => join(folder, name));
  const whole = readFileSync(wasm);
  forgetPlaces(constantsOf(whole));
  const { bytes, glue } = shrink(whole, readFileSync(script, "utf8"), buildOf(whole));
  writeFileSync(wasm, bytes);
  writeFileSync(script, glue);
}
