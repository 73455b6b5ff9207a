// Saved tables, in IndexedDB. Each chunk carries a checksum, which the solver module tests.

const name = "quarterturn-tables";
const store = "chunks";

/**
 * Runs one request in a transaction of its own. Nothing stays open, so no tab blocks another.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(chunks: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(mode, ask) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(store);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  try {
    const transaction = database.transaction(store, mode);
    const request = ask(transaction.objectStore(store));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}

/**
 * Where there are no locks, tabs may do the same work twice, but they write the same bytes.
 * @param {string} lock
 * @param {() => Promise<void>} action
 * @param {LockOptions & { onWait?: () => void }} [options]
 */
async function withLock(lock, action, { onWait, ...options } = {}) {
  const locks = globalThis.navigator?.locks;
  const state = await locks?.query().catch(() => undefined);
  if (!state) return action();
  if (state.held?.some((held) => held.name === lock && held.mode === "exclusive")) onWait?.();
  await locks.request(lock, options, action);
}

/**
 * Runs `action` while no other tab builds or saves the table of this size, or deletes them all.
 * @param {number} megabytes
 * @param {() => Promise<void>} action
 * @param {{ signal?: AbortSignal, onWait: () => void }} watch
 */
export function withTableLock(megabytes, action, watch) {
  const withOwn = () => withLock(`${name}-${megabytes}`, action, watch);
  return withLock(name, withOwn, { ...watch, mode: "shared" });
}

/**
 * @param {number} megabytes
 * @param {number} index
 * @returns {Promise<Uint8Array | undefined>} Unless it is damaged, which the solver module finds.
 */
export function readChunk(megabytes, index) {
  return transact("readonly", (chunks) => chunks.get([megabytes, index]));
}

/**
 * @param {number} megabytes
 * @param {number} index
 * @param {Uint8Array} chunk
 */
export function writeChunk(megabytes, index, chunk) {
  return transact("readwrite", (chunks) => chunks.put(chunk, [megabytes, index]));
}

/**
 * One part of the tables for big cubes. `savedTables` passes over these, since none is part 0.
 * @param {number} format
 * @param {number} part
 * @returns {Promise<Uint8Array | undefined>}
 */
export function readPart(format, part) {
  return transact("readonly", (chunks) => chunks.get([`big-${format}`, part]));
}

/**
 * @param {number} format
 * @param {number} part
 * @param {Uint8Array} chunk
 */
export function writePart(format, part, chunk) {
  return transact("readwrite", (chunks) => chunks.put(chunk, [`big-${format}`, part]));
}

/** @param {number} megabytes */
export async function discardTable(megabytes) {
  const all = () => IDBKeyRange.bound([megabytes], [megabytes, Infinity]);
  await transact("readwrite", (chunks) => chunks.delete(all())).catch(() => {});
}

/**
 * Lists the optimal solver's tables that `cache` has saved in this browser.
 * @returns {Promise<number[]>} Their sizes in megabytes.
 */
export async function savedTables() {
  const keys = await transact("readonly", (chunks) => chunks.getAllKeys()).catch(() => []);
  // A table's first chunk is written last, so a half-written table has none.
  return keys.flatMap((key) => (Array.isArray(key) && key[1] === 0 ? [Number(key[0])] : []));
}

/**
 * Deletes every saved table. One that a worker holds in memory stays in use.
 * @returns {Promise<void>}
 */
export function deleteTables() {
  return withLock(name, async () => {
    await transact("readwrite", (chunks) => chunks.clear()).catch(() => {});
  });
}
