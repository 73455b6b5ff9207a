// Cuts the widget module in two. The exports named `deferred…`, and the functions and constants that only
// they reach, become a second module, which imports the first one's memory and whatever else it needs.
// Nothing in the first can call the second, so it is whole without it. www/lib/widget.js joins them.

import binaryen from "binaryen";
import { exportsOf, functionsOf, read, upTo } from "./module.js";

const FIRST = "widget";

/** @typedef {{ constants: { address: number, data: Buffer }[], slots: Set<number> }} Late */

/** @param {string} name That of an export. */
export const isDeferred = (name) => /(^|_)deferred[A-Z]/.test(name);

/**
 * @param {number[]} places In order.
 * @returns {[start: number, end: number][]} Those that follow one another, together.
 */
function runsOf(places) {
  const starts = places.filter((place, at) => places[at - 1] !== place - 1);
  const lasts = places.filter((place, at) => places[at + 1] !== place + 1);
  return starts.map((start, at) => [start, lasts[at] + 1]);
}

/**
 * Leaves zeros at these addresses, and gives what was there.
 * @param {ReturnType<typeof import("./module.js").constantsOf>} memory
 * @param {Set<number>} addresses
 */
export function takeConstants({ constants, offset }, addresses) {
  const places = upTo(constants.length).filter((at) => addresses.has(offset + at));
  return runsOf(places).map(([start, end]) => {
    const data = Buffer.from(constants.subarray(start, end));
    constants.fill(0, start, end);
    return { address: offset + start, data };
  });
}

/**
 * The second part or the first, with only its own exports and its own slots of the table.
 * @param {Uint8Array} bytes
 * @param {boolean} isSecond
 * @param {(slot: number, callee: string) => boolean} isLate
 */
function part(bytes, isSecond, isLate) {
  const module = read(bytes);
  for (const { name } of exportsOf(module)) {
    if (isDeferred(name) !== isSecond) module.removeExport(name);
  }
  const { name, table, offset, data } = binaryen.getElementSegmentInfo(
    module.getElementSegmentByIndex(0),
  );
  const { value: first } = /** @type {any} */ (binaryen.getExpressionInfo(offset));
  module.removeElementSegment(name);
  const own = upTo(data.length).filter((at) => isLate(first + at, data[at]) === isSecond);
  for (const [start, end] of runsOf(own)) {
    const place = module.i32.const(first + start);
    module.addActiveElementSegment(table, `slots${start}`, data.slice(start, end), place);
  }
  // Either part may call what the other has put there.
  for (const at of upTo(module.getNumTables())) {
    const { name } = binaryen.getTableInfo(module.getTableByIndex(at));
    if (isSecond) module.addTableImport(name, FIRST, `table${at}`);
    else module.addTableExport(name, `table${at}`);
  }
  return module;
}

/** @param {binaryen.Module} module */
function pruned(module) {
  module.runPasses(["remove-unused-module-elements"]);
  return module;
}

/**
 * The first module fills the rest of the memory.
 * @param {binaryen.Module} module
 */
function dropConstants(module) {
  binaryen.setPassArgument("separate-data-segments", "/dev/null");
  binaryen.setPassArgument("separate-data-segments-global-base", "0");
  module.runPasses(["separate-data-segments"]);
}

/**
 * @param {binaryen.Module} first
 * @param {binaryen.Module} second
 * @param {string} build
 * @param {Late} late
 */
function shareState(first, second, build, { constants }) {
  const { value: memory } = binaryen.getExportInfo(first.getExport("memory"));
  first.addMemoryExport(memory, build);
  const segments = constants.map(({ address, data }) => ({
    offset: second.i32.const(address),
    data,
  }));
  const { initial } = first.getMemoryInfo();
  /** @type {any} */ (second).setMemory(initial, -1, null, segments, false, false, memory);
  second.addMemoryImport(memory, FIRST, build);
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
 * @param {Late} late What the second part brings for the memory and the table.
 */
export function split(bytes, glue, build, late) {
  const least = pruned(part(bytes, false, (slot) => late.slots.has(slot)));
  const inFirst = new Set(functionsOf(least).map(({ name }) => name));
  const [first, second] = [false, true].map((isSecond) =>
    part(bytes, isSecond, (slot, callee) => late.slots.has(slot) && !inFirst.has(callee)),
  );
  for (const { name, base, params, results } of functionsOf(second)) {
    if (!base && !inFirst.has(name)) continue;
    second.removeFunction(name);
    second.addFunctionImport(name, FIRST, name, params, results);
  }
  dropConstants(second);
  const borrowed = functionsOf(pruned(second)).filter(({ base }) => base);
  for (const [at, { name, params, results }] of borrowed.entries()) {
    first.addFunctionExport(name, String(at));
    second.addFunctionImport(name, FIRST, String(at), params, results);
  }
  shareState(first, second, build, late);
  const [firstBytes, secondBytes] = [first, second].map((module) => {
    if (!pruned(module).validate()) throw new Error("The widget module was cut badly");
    return module.emitBinary();
  });
  // An instance's own exports are frozen, and the second module's must join them.
  const open = glue.replace("wasm = instance.exports;", "wasm = { ...instance.exports };");
  return { first: firstBytes, second: secondBytes, glue: open };
}
