// Makes the widget and scanner modules small. Neither has a panic hook, so a panic is a bare trap, and all that would word
// one is dead weight. Only nightly Rust can leave that out by itself.

import binaryen from "binaryen";
import { functionsOf, read } from "./module.js";

/** The standard library's functions that never return. */
const PANICS =
  /^core\b.*::panicking::|^(core|alloc)\b.*(_fail(ed)?\b|::panic_already_|::handle_(alloc_)?error\b)/;
/** Nothing but a panic prints with `{:?}` here. */
const DEBUG = /\bfmt::Debug.*::fmt\b/;

/**
 * Zeroes what only a panic reads: the sources' paths, and the records of a path, a line and a column.
 * @param {ReturnType<typeof import("./module.js").constantsOf>} memory
 */
export function forgetPlaces({ constants, offset }) {
  const paths = [];
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const from = constants.readUint32LE(at) - offset;
    // Such a path is followed by a zero, which its length leaves out.
    const path = constants.subarray(from, from + constants.readUint32LE(at + 4) + 1);
    if (from < 0 || !/^[\w~/.-]+\.rs\0$/.test(path.toString("latin1"))) continue;
    paths.push(path);
    constants.fill(0, at, at + 16);
  }
  for (const path of paths) path.fill(0);
}

/**
 * Shortens the names of the imports, and drops from the glue those that are gone.
 * @param {binaryen.Module} module
 * @param {string} glue
 * @param {string} build
 */
function renameImports(module, glue, build) {
  const imports = functionsOf(module).filter(({ base }) => base?.startsWith("__wb"));
  for (const [at, { name, params, results }] of imports.entries()) {
    module.addFunctionImport(name, build, `_${at}`, params, results);
  }
  const renamed = glue.replace(`"${imports[0].module}":`, `"${build}":`);
  return renamed.replace(/^ {8}(__wb\w+)(: function.*?^ {8}}.*?\n)/gms, (_, name, code) => {
    const at = imports.findIndex(({ base }) => base === name);
    return at < 0 ? "" : `_${at}${code}`;
  });
}

/**
 * @param {Buffer} bytes From wasm-bindgen, with the functions' names.
 * @param {string} glue
 * @param {string} build
 */
export function shrink(bytes, glue, build) {
  const module = read(bytes);
  /** @type {(names: RegExp, body: () => binaryen.ExpressionRef) => void} */
  const replace = (names, body) => {
    const found = functionsOf(module).filter(({ name }) => names.test(name));
    if (!found.length) throw new Error(`The module has no function like ${names}`);
    // Binaryen's types lack this class.
    const { setBody } = /** @type {any} */ (binaryen).Function;
    for (const { name } of found) setBody(module.getFunction(name), body());
  };
  replace(PANICS, () => module.unreachable());
  replace(DEBUG, () => module.i32.const(0));

  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setLowMemoryUnused(true);
  binaryen.setZeroFilledMemory(true);
  // Longer functions gzip better apart.
  binaryen.setOneCallerInlineMaxSize(40);
  module.optimize();
  module.runPasses(["flatten", "rereloop"]);
  module.optimize();
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  return { glue: renameImports(module, glue, build), bytes: module.emitBinary() };
}
