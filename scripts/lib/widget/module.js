// Reading a wasm module with Binaryen.

import binaryen from "binaryen";

const { Features } = binaryen;
/** What rustc uses, and Safari 16.4 has. */
const FEATURES = /** @type {const} */ ([
  "SIMD128",
  "BulkMemory",
  "BulkMemoryOpt",
  "NontrappingFPToInt",
  "SignExt",
  "MutableGlobals",
  "Multivalue",
  "ReferenceTypes",
]).reduce((all, name) => all | Features[name], Features.MVP);

/** @param {Uint8Array} bytes */
export function read(bytes) {
  const module = binaryen.readBinary(bytes);
  module.setFeatures(FEATURES);
  return module;
}

/**
 * The module's constants, as a view of its own `bytes`, and their address in the memory.
 * @param {Buffer} bytes
 * @returns {{ constants: Buffer, offset: number }}
 */
export function constantsOf(bytes) {
  /** @type {any} Binaryen's types have this method under an older name. */
  const module = read(bytes);
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
  const start = bytes.indexOf(Buffer.from(data));
  return { constants: bytes.subarray(start, start + data.byteLength), offset };
}

/** @param {number} length */
export const upTo = (length) => Array.from({ length }, (_, index) => index);

/**
 * Imported ones too, which have a `module` and a `base`.
 * @param {binaryen.Module} module
 */
export const functionsOf = (module) =>
  upTo(module.getNumFunctions()).map((at) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(at)),
  );

/** @param {binaryen.Module} module */
export const exportsOf = (module) =>
  upTo(module.getNumExports()).map((at) => binaryen.getExportInfo(module.getExportByIndex(at)));
