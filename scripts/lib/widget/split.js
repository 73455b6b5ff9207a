// Cuts the widget module in two. The exports named `deferred…`, and the functions that only they reach,
// become a second module, which imports the first one's memory and whatever else it needs. Nothing in
// the first can call the second, so the first is whole without it. www/lib/widget.js joins them.

import binaryen from "binaryen";
import { exportsOf, functionsOf, read, upTo } from "./module.js";

const FIRST = "widget";

/**
 * The module with only its deferred exports, or only the others.
 * @param {Uint8Array} bytes
 * @param {boolean} isDeferred
 */
function part(bytes, isDeferred) {
  const module = read(bytes);
  for (const { name } of exportsOf(module)) {
    if (/(^|_)deferred[A-Z]/.test(name) !== isDeferred) module.removeExport(name);
  }
  return module;
}

/** @param {binaryen.Module} module */
function pruned(module) {
  module.runPasses(["remove-unused-module-elements"]);
  return module;
}

/**
 * The first module fills the memory and the table of function pointers.
 * @param {binaryen.Module} module
 */
function dropSegments(module) {
  for (const at of upTo(module.getNumElementSegments()).reverse()) {
    module.removeElementSegment(
      binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(at)).name,
    );
  }
  binaryen.setPassArgument("separate-data-segments", "/dev/null");
  binaryen.setPassArgument("separate-data-segments-global-base", "0");
  module.runPasses(["separate-data-segments"]);
}

/**
 * @param {binaryen.Module} first
 * @param {binaryen.Module} second
 * @param {string} build
 */
function shareState(first, second, build) {
  const { value: memory } = binaryen.getExportInfo(first.getExport("memory"));
  first.addMemoryExport(memory, build);
  second.addMemoryImport(memory, FIRST, build);
  for (const at of upTo(second.getNumTables())) {
    const { name } = binaryen.getTableInfo(second.getTableByIndex(at));
    first.addTableExport(name, `table${at}`);
    second.addTableImport(name, FIRST, `table${at}`);
  }
  for (const at of upTo(second.getNumGlobals())) {
    const { name, type, mutable } = binaryen.getGlobalInfo(second.getGlobalByIndex(at));
    first.addGlobalExport(name, `global${at}`);
    second.addGlobalImport(name, FIRST, `global${at}`, type, mutable);
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {string} glue
 * @param {string} build
 */
export function split(bytes, glue, build) {
  const [first, second] = [part(bytes, false), part(bytes, true)];
  const inFirst = new Set(functionsOf(pruned(part(bytes, false))).map(({ name }) => name));
  for (const { name, base, params, results } of functionsOf(second)) {
    if (!base && !inFirst.has(name)) continue;
    second.removeFunction(name);
    second.addFunctionImport(name, FIRST, name, params, results);
  }
  dropSegments(second);
  const borrowed = functionsOf(pruned(second)).filter(({ base }) => base);
  for (const [at, { name, params, results }] of borrowed.entries()) {
    first.addFunctionExport(name, String(at));
    second.addFunctionImport(name, FIRST, String(at), params, results);
  }
  shareState(first, second, build);
  const [firstBytes, secondBytes] = [first, second].map((module) => {
    if (!pruned(module).validate()) throw new Error("The widget module was cut badly");
    return module.emitBinary();
  });
  // An instance's own exports are frozen, and the second module's must join them.
  const open = glue.replace("wasm = instance.exports;", "wasm = { ...instance.exports };");
  return { first: firstBytes, second: secondBytes, glue: open };
}
