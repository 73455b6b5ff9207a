// The optimal solver, as the proof panel and the performance test use it.

/** @import { Device } from "#boundary" */
/** @import { PrepareOptions, Progress } from "#quarterturn" */

import { deleteTables, savedTables } from "#quarterturn";
import { canShareMemory, isTouchDevice } from "../lib/device.js";
import { lang } from "../shared/language.js";

/** @returns {Device} */
export function device() {
  const { hardwareConcurrency, deviceMemory } =
    /** @type {Navigator & { deviceMemory?: number }} */ (navigator);
  return {
    cores: hardwareConcurrency ?? 1,
    memoryGb: deviceMemory,
    isTouch: isTouchDevice(),
    sharesMemory: canShareMemory(),
  };
}

/**
 * @template R
 * @typedef {object} Listeners None is called once the run is stopped.
 * @property {(progress: Progress) => void} onProgress
 * @property {(result: R) => void} onDone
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
     * @template R
     * @param {(options: PrepareOptions) => Promise<R>} call
     * @param {Listeners<R>} listeners
     */
    async run(call, { onProgress, onDone, onFailure }) {
      running = new AbortController();
      const { signal } = running;
      await call({ cache: true, lang, signal, onProgress }).then(
        (result) => signal.aborted || onDone(result),
        (error) => signal.aborted || onFailure(String(error?.message ?? error)),
      );
      await listSaved();
    },
    stop: () => running.abort(),
    deleteTables: () => deleteTables().then(listSaved),
  };
}
