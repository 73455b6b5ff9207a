// Turns what wasm-bindgen made of the widget module into the two parts that are published.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shrink } from "./shrink.js";
import { split } from "./split.js";

/** @param {string} folder Where `#wasm/*` leads. */
export function finish(folder) {
  const [wasm, script] = ["widget_bg.wasm", "widget.js"].map((name) => join(folder, name));
  const whole = readFileSync(wasm);
  // The parts and the glue know each other by numbers. With this among their names, a browser refuses
  // to join those of two builds, as from a stale cache.
  const build = `_${createHash("sha256").update(whole).digest("hex").slice(0, 6)}`;
  const small = shrink(whole, readFileSync(script, "utf8"), build);
  const { first, second, glue } = split(small.bytes, small.glue, build);
  writeFileSync(wasm, first);
  writeFileSync(script, glue);
  // A character for each byte gzips smaller than base64.
  const text = JSON.stringify(Buffer.from(second).toString("latin1"));
  writeFileSync(join(folder, "deferred.js"), `export default /** @type {string} */ (${text});\n`);
}
