// The optimal solver, as the proof panel and the performance test use it.

import { deleteTables, savedTables } from "#quarterturn";
import { isTouchDevice } from "../lib/device.js";

export function device() {
  const { hardwareConcurrency, deviceMemory } = /** @type {any} */ (navigator);
  return { cores: hardwareConcurrency ?? 1, memoryGb: deviceMemory, isTouch: isTouchDevice() };
}

/**
 * @typedef {object} Listeners None is called once the run is stopped.
 * @property {(progress: unknown) => void} onProgress
 * @property {(result: unknown) => void} onDone
 * @property {(message: string) => void} onFailure
 */

/** @param {(megabytes: number[]) => void} onSaved Is told which tables are in storage. */
export function watchProver(onSaved) {
  let running = new AbortController();
  const listSaved = async () => onSaved(await savedTables());
  // Another tab may have saved or deleted a table.
  addEventListener("focus", listSaved);
  listSaved();
  return {
    /**
     * @param {(options: object) => Promise<unknown>} call
     * @param {Listeners} listeners
     */
    async run(call, { onProgress, onDone, onFailure }) {
      running = new AbortController();
      const { signal } = running;
      await call({ cache: true, signal, onProgress }).then(
        (result) => signal.aborted || onDone(result),
        (error) => signal.aborted || onFailure(String(error?.message ?? error)),
      );
      await listSaved();
    },
    stop: () => running.abort(),
    deleteTables: () => deleteTables().then(listSaved),
  };
}
