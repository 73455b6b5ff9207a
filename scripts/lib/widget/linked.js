// Finds the constants, and the functions behind pointers, that only the widget's second part can reach.
// In finished code an address is just a number, so this reads the linker's own record of every reference:
// https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md

import { sectionsOf } from "./sections.js";

/** @import { Reader } from "./sections.js" */

/**
 * @typedef {{ at: number, symbol: number, isPointer: boolean }} Reference
 * @typedef {{ references: Reference[], addresses?: [number, number] }} Item A function or a constant.
 */

const [FUNCTION, DATA, SECTION] = [0, 1, 3];
const SYMBOL_TABLE = 8;
const [UNDEFINED, EXPLICIT_NAME] = [0x10, 0x40];
/** Kinds of relocation. */
const [TABLE_SLOTS, ADDRESSES, TYPE, OTHERS] = [[1, 2], [3, 4, 5], 6, [0, 7, 20]];

/** @param {Reader} reader */
function readSymbol(reader) {
  const [kind, flags] = [reader.number(), reader.number()];
  if (kind === DATA) {
    reader.block();
    if (flags & UNDEFINED) return { kind, index: -1 };
    return { kind, index: reader.number(), offset: reader.number(), size: reader.number() };
  }
  const index = reader.number();
  if (kind !== SECTION && (!(flags & UNDEFINED) || flags & EXPLICIT_NAME)) reader.block();
  return { kind, index };
}

/** @param {Reader} reader */
function readReferences(reader) {
  reader.number();
  const references = reader.list(() => {
    const [kind, at, symbol] = [reader.number(), reader.number(), reader.number()];
    if (kind === TYPE) return [];
    if (ADDRESSES.includes(kind)) reader.number();
    else if (![...TABLE_SLOTS, ...OTHERS].includes(kind))
      throw new Error(`Unknown relocation ${kind}`);
    return [{ at, symbol, isPointer: TABLE_SLOTS.includes(kind) }];
  });
  return references.flat();
}

/**
 * Where an active segment goes: its flags, `i32.const`, the number and `end`.
 * @param {Reader} reader
 */
const readPlace = (reader) => [0, 1, 2, 3].map(() => reader.number())[2];

/** @param {Reader} reader */
function readSpan(reader) {
  const { length } = reader.block();
  return { start: reader.at - length, length };
}

/**
 * @param {Buffer} linked The module as the linker wrote it.
 * @param {(name: string) => boolean} isDeferred
 * @returns {{ addresses: Set<number>, slots: Set<number> }} Places in the memory, and in the table.
 */
export function findDeferred(linked, isDeferred) {
  const sections = sectionsOf(linked);
  const section = (/** @type {string} */ wanted) => {
    const found = sections.find(({ name }) => name === wanted);
    if (!found) throw new Error(`The linked widget module has no section ${wanted}`);
    return found.content;
  };
  const linking = section("linking");
  linking.number();
  const table = [...linking.sections()].find(({ id }) => id === SYMBOL_TABLE);
  const symbols = table?.content.list(readSymbol) ?? [];
  const [inCode, inData] = ["reloc.CODE", "reloc.DATA"].map(section).map(readReferences);
  /** @type {(references: Reference[], start: number, length: number) => Reference[]} */
  const within = (references, start, length) =>
    references.filter(({ at }) => at >= start && at < start + length);

  const imported = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(linked)));
  /** @type {Item[]} */
  const functions = [
    ...imported.filter(({ kind }) => kind === "function").map(() => ({ references: [] })),
    ...section("code")
      .list(readSpan)
      .map(({ start, length }) => ({ references: within(inCode, start, length) })),
  ];
  const segments = section("data").list((it) => ({ address: readPlace(it), ...readSpan(it) }));
  /** @type {(Item | undefined)[]} */
  const items = symbols.map(({ kind, index, offset = 0, size = 0 }) => {
    if (kind === FUNCTION) return functions[index];
    if (kind !== DATA || !segments[index]) return undefined;
    const { address, start } = segments[index];
    const references = within(inData, start + offset, size);
    return { references, addresses: [address + offset, address + offset + size] };
  });
  const [{ first, pointed }] = section("element").list((it) => ({
    first: readPlace(it),
    pointed: it.list(() => functions[it.number()]),
  }));
  const exported = section("export")
    .list((it) => ({ name: it.block().toString(), kind: it.number(), index: it.number() }))
    .filter(({ kind }) => kind === FUNCTION);

  /** @param {typeof exported} roots */
  const reach = (roots) => {
    const [addresses, slots] = [new Set(), new Set()];
    const reached = new Set(roots.map(({ index }) => functions[index]));
    for (const { references, addresses: [start, end] = [0, 0] } of reached) {
      for (let address = start; address < end; address++) addresses.add(address);
      for (const { symbol, isPointer } of references) {
        const item = items[symbol];
        if (item) reached.add(item);
        if (item && isPointer) slots.add(first + pointed.indexOf(item));
      }
    }
    return { addresses, slots };
  };
  const [all, early] = [exported, exported.filter(({ name }) => !isDeferred(name))].map(reach);
  const late = (/** @type {"addresses" | "slots"} */ kind) =>
    new Set([...all[kind]].filter((place) => !early[kind].has(place)));
  return { addresses: late("addresses"), slots: late("slots") };
}
