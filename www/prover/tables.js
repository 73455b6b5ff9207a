// Gets a table into a worker: from storage, by building it, or from another worker.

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
 * Gives `to` the table that `from` holds, unless it has it.
 * @param {Thread} from
 * @param {Thread} to
 * @param {number} tableMB
 * @param {Watch} watch
 */
export async function copy(from, to, tableMB, watch) {
  const table = await describe(to, { tableMB }, watch);
  if (table.held === table.megabytes) return;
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
    if (isSaved && (held === megabytes || (await restore(thread, table, watch)))) return;
    await build();
    await save(thread, table, watch);
  };
  const onWait = () => watch.onProgress?.({ phase: "waiting" });
  await withTableLock(megabytes, loadOrBuild, { signal: watch.signal, onWait });
}
