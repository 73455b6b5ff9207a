// Assembles the one module that is not written in Rust. The prover's script embeds it.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import binaryen from "binaryen";

/** @param {string} folder Where `#wasm/*` leads. */
export function assembleGather(folder) {
  const module = binaryen.parseText(readFileSync("www/prover/gather.wat", "utf8"));
  module.setFeatures(binaryen.Features.Atomics);
  writeFileSync(join(folder, "gather.js"), `export default [${module.emitBinary()}];\n`);
}
