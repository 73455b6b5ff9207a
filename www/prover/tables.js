// Gets a table into a worker: from storage, by building it, or from another worker, shared or copied.

/** @import { TableDescription, TableOptions } from "#boundary" */
/** @import { Watch } from "../lib/options.js" */
/** @import { Thread } from "../lib/thread.js" */

import * as t from "#texts/module";
import {
  discardTable,
  readChunk,
  savedTables,
  withTableLock,
  writeChunk,
} from "../lib/table-storage.js";

/**
 * @param {Thread} thread
 * @param {TableOptions} options
 * @param {Watch} watch
 */
export function describe(thread, options, { signal }) {
  return thread.run("table.describe", options, { signal });
}

/**
 * @param {Thread} thread
 * @param {TableDescription} table
 * @param {(index: number) => Promise<Uint8Array | null | undefined>} chunkAt
 * @param {string} phase
 * @param {Watch} watch
 */
async function load(thread, { megabytes, chunks }, chunkAt, phase, { signal, onProgress }) {
  for (let index = 0; index < chunks; index++) {
    onProgress?.({ phase, fraction: index / chunks });
    const chunk = await chunkAt(index);
    await thread.run("table.load", { tableMB: megabytes, index, chunk }, { signal });
  }
}

/**
 * Lets `to` share the table that `from` holds, and help to finish it if it is still being built.
 * @param {Thread} from
 * @param {Thread} to
 * @param {number} tableMB
 * @param {Watch} watch
 * @returns {Promise<boolean>} Whether workers can share memory here.
 */
export async function share(from, to, tableMB, { signal }) {
  const size = { megabytes: tableMB };
  const lent = await from.call("table.id", size, { signal });
  if (lent === undefined) return false;
  const own = await to.call("table.id", size, { signal });
  const table = await describe(to, { tableMB }, { signal });
  if (own === lent && table.held === tableMB) return true;
  if (own !== lent) {
    if (own !== undefined || table.oversized || table.outgrown) to.close();
    // No signal stops this, since a port that is dropped would keep the table alive.
    if (!(await to.call("table.borrow", await from.call("table.lend", size)))) return false;
  }
  await to.run("table.build", { tableMB }, { signal });
  return true;
}

/**
 * Gives `to` a copy of the table that `from` holds, unless it has one.
 * @param {Thread} from
 * @param {Thread} to
 * @param {TableDescription} original
 * @param {Watch} watch
 */
export async function copy(from, to, { held: tableMB, outdated }, watch) {
  const table = await describe(to, { tableMB }, watch);
  if (table.held === tableMB && table.outdated === outdated) return;
  if (table.oversized || table.outgrown) to.close();
  const chunkAt = (/** @type {number} */ index) =>
    from.run("table.chunk", { tableMB, index }, { signal: watch.signal });
  await load(to, table, chunkAt, "copying", watch);
}

/**
 * @param {Thread} thread
 * @param {TableDescription} table
 * @param {Watch} watch
 * @returns {Promise<boolean>} Whether the saved table was whole.
 */
async function restore(thread, table, watch) {
  const chunkAt = (/** @type {number} */ index) =>
    readChunk(table.megabytes, index).catch(() => undefined);
  try {
    await load(thread, table, chunkAt, "loading", watch);
    return true;
  } catch (/** @type {any} */ error) {
    if (error?.code !== "bad-option") throw error;
    watch.onProgress?.({ phase: "loading", notice: t.savedTableDamaged() });
    await discardTable(table.megabytes);
    return false;
  }
}

/**
 * @param {Thread} thread
 * @param {TableDescription} table
 * @param {Watch} watch
 */
async function save(thread, { megabytes, chunks }, { signal, onProgress }) {
  let saved = false;
  try {
    for (let index = chunks - 1; index >= 0; index--) {
      onProgress?.({ phase: "saving", fraction: 1 - (index + 1) / chunks });
      const chunk = await thread.run("table.chunk", { tableMB: megabytes, index }, { signal });
      if (!chunk) return;
      if (!(await writeChunk(megabytes, index, chunk).catch(() => false))) {
        return onProgress?.({ phase: "saving", notice: t.tableNotSaved() });
      }
    }
    saved = true;
  } finally {
    if (!saved) void discardTable(megabytes);
  }
}

/**
 * Makes `thread` hold `table`. With `cache` it is loaded if it was saved, and saved if it was not.
 * One that is held already, but outdated, is built and saved afresh.
 * @param {Thread} thread
 * @param {TableDescription} table
 * @param {boolean} cache
 * @param {Watch} watch
 */
export async function supply(thread, table, cache, watch) {
  const { megabytes, held } = table;
  if (held > megabytes) return;
  const build = () => thread.run("table.build", { tableMB: megabytes }, watch);
  if (!cache || !("indexedDB" in globalThis)) return build();

  const loadOrBuild = async () => {
    const isSaved = (await savedTables()).includes(megabytes);
    const isHeld = held === megabytes;
    if (isSaved && (isHeld ? !table.outdated : await restore(thread, table, watch))) return;
    await build();
    if (isSaved) await discardTable(megabytes);
    await save(thread, table, watch);
  };
  const onWait = () => watch.onProgress?.({ phase: "waiting" });
  await withTableLock(megabytes, loadOrBuild, { signal: watch.signal, onWait });
}
